backup-title = Copia de seguridad
backup-about = Tus partidas solo están en este navegador. Para protegerlas o llevarlas a otro teléfono, envía o guarda una copia con los botones de arriba e impórtala allí.
backup-due = Que Yacht sepa, tienes partidas que no están en ninguna copia. Es buen momento para guardar una.
backup-export = Guardar una copia
backup-send = Enviar una copia
backup-offer = ¿Ya has jugado en otro dispositivo? Envía o guarda una copia desde sus Récords e impórtala aquí.
backup-import = Importar una copia
backup-sheet = Hoja de cálculo (Excel)
backup-erase = Borrar los récords
backup-checking = Comprobando las partidas
backup-send-file = Enviarlo
backup-saved = Ya lo tengo

backup-as-text = Copia en texto
backup-text-how = Copia este texto. Después abre Yacht en tu navegador de siempre, entra en Récords y elige «Pegar una copia».
backup-copy = Copiar
backup-copied = Copiado.
backup-paste = Pegar una copia
backup-paste-here = Pega la copia o el mensaje entero
backup-paste-import = Importar

notice-file_ready = Tu archivo está listo.
notice-file_not_sent = El archivo no se envió.
notice-file_downloading = Se ha pedido al navegador que descargue { $name }. Comprueba que tienes el archivo.
notice-file_in_chat_app = Puede que esta aplicación no haya guardado nada, así que no cuenta como copia de seguridad. Mejor copia tus partidas como texto.

notice-storage_blocked = Este navegador no deja guardar datos. Puedes jugar, pero al cerrar la pestaña perderás tus partidas y tus récords.
notice-storage_full = No queda espacio: las partidas y los récords nuevos se perderán al cerrar la pestaña.
notice-storage_short = Queda poco espacio para tus partidas.
notice-put_back = Algo en este navegador borró tus partidas. Yacht las ha recuperado de su copia de reserva.
notice-rescue = Tus partidas siguen aquí, y puedes guardarlas de todos modos.

notice-backup_too_big = El archivo es demasiado grande: el límite es de { $megabytes } MB. No se importó nada.
notice-backup_too_many = La copia tiene más de { $most } partidas. No se importó nada.
notice-backup_empty = El archivo está vacío. No se importó nada.
notice-backup_unreadable = No se pudo abrir el archivo. No se importó nada.
notice-backup_foreign = Eso no es una copia de Yacht. No se importó nada.
notice-backup_cut = La copia está incompleta. No se importó nada.
notice-backup_damaged = La copia está dañada en la línea { $line }. No se importó nada.
notice-backup_altered = La copia de ese mensaje se alteró por el camino. Es mejor enviarla como archivo. No se importó nada.
notice-backup_several = Hay más partidas después del final de la copia. Las copias se importan de una en una. No se importó nada.
notice-backup_incomplete = A la copia le falta la versión o la lista de partidas. No se importó nada.
notice-backup_newer = La copia es de una versión más reciente de Yacht: actualiza primero. No se importó nada.
notice-backup_nested = El archivo tiene demasiados niveles anidados para ser una copia. No se importó nada.
notice-backup_encoding = No se reconoce la codificación del archivo: guárdalo como UTF-8. No se importó nada.
notice-imported = { $sentences }
import-added =
    { $games ->
        [one] Se añadió { $games } partida.
       *[other] Se añadieron { $games } partidas.
    }
import-updated =
    { $games ->
        [one] Se actualizó { $games } partida.
       *[other] Se actualizaron { $games } partidas.
    }
import-deleted =
    { $games ->
        [one] Se borró { $games } partida, igual que en la copia: está en «Borradas», en el historial.
       *[other] Se borraron { $games } partidas, igual que en la copia: están en «Borradas», en el historial.
    }
import-known =
    { $games ->
        [one] Ya tenías { $games }.
       *[other] Ya tenías { $games }.
    }
notice-import_no_room =
    { $games ->
        [one] Faltó espacio para { $games } partida. Conserva el archivo, porque sigue ahí.
       *[other] Faltó espacio para { $games } partidas. Conserva el archivo, porque siguen ahí.
    }
notice-import_damaged_data =
    { $games ->
        [one] Quedó fuera { $games } partida con jugadas o datos imposibles.
       *[other] Quedaron fuera { $games } partidas con jugadas o datos imposibles.
    }
notice-import_newer_data =
    { $games ->
        [one] Quedó fuera { $games } partida de una versión más reciente de Yacht.
       *[other] Quedaron fuera { $games } partidas de una versión más reciente de Yacht.
    }

sheet-game = Partida
sheet-date = Fecha
sheet-kind = Tipo
sheet-status = Estado
sheet-coached = Con ayuda
sheet-player = Jugador
sheet-total = Total
sheet-upper-bonus = Bonificación superior
sheet-yacht-bonus = Bonificación de Yacht
sheet-loss = Puntos perdidos por errores
sheet-link = Enlace
sheet-rules = Juego
sheet-house-rules = Reglas de la casa
sheet-rival = Rival
sheet-rival-total = Total del rival
sheet-playing = En curso
sheet-finished = Terminada
sheet-abandoned = Abandonada
sheet-yes = sí
sheet-no = no
