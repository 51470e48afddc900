home-ios_browser = En un iPhone o un iPad, el navegador puede borrar tus partidas si pasas una semana sin entrar. Para protegerlas, instala Yacht: toca Compartir y añádelo a la pantalla de inicio. La aplicación empieza vacía, así que guarda una copia aquí e impórtala allí.
home-mac_safari = Safari puede borrar tus partidas si pasas una semana sin entrar. Para protegerlas, instala Yacht: abre el menú Archivo y añádelo al Dock. La aplicación empieza vacía, así que guarda una copia aquí e impórtala allí.
home-apple_app = Esta aplicación no ve las partidas que jugaste en Safari. Para traerlas, guarda una copia desde Récords en Safari e impórtala aquí.
home-chat_app = Estás jugando dentro de otra aplicación y estas partidas se quedan en ella: tu navegador de siempre no las ve. Para llevártelas, usa «Copia en texto», aquí abajo.

notice-games_may_be_erased = Este navegador puede borrar tus partidas si pasas una semana sin entrar. Si instalas Yacht, quedan protegidas.
notice-games_in_chat_app = Las partidas que juegas dentro de esta aplicación se quedan en ella. Puedes llevarlas a tu navegador de siempre.
home-how = Ver cómo
home-title = Protege tus partidas en este dispositivo
