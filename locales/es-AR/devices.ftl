home-ios_browser = En un iPhone o un iPad, el navegador puede borrar tus partidas si pasás una semana sin entrar. Para protegerlas, instalá Yacht: tocá Compartir y agregalo a la pantalla de inicio. La aplicación empieza vacía, así que guardá una copia acá e importala allá.
home-mac_safari = Safari puede borrar tus partidas si pasás una semana sin entrar. Para protegerlas, instalá Yacht: abrí el menú Archivo y agregalo al Dock. La aplicación empieza vacía, así que guardá una copia acá e importala allá.
home-apple_app = Esta aplicación no ve las partidas que jugaste en Safari. Para traerlas, guardá una copia desde Récords en Safari e importala acá.
home-chat_app = Estás jugando dentro de otra aplicación y estas partidas se quedan en ella: tu navegador de siempre no las ve. Para llevártelas, usá «Copia en texto», acá abajo.
notice-games_may_be_erased = Este navegador puede borrar tus partidas si pasás una semana sin entrar. Si instalás Yacht, quedan protegidas.
notice-games_in_chat_app = Las partidas que jugás dentro de esta aplicación se quedan en ella. Podés llevarlas a tu navegador de siempre.
home-title = Protegé tus partidas en este dispositivo
