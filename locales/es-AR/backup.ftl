backup-about = Tus partidas solo están en este navegador. Para protegerlas o llevarlas a otro celular, guardá una copia acá e importala allá.
backup-due = Tenés partidas que no están en ninguna copia. Es buen momento para guardar una.
backup-csv = Planilla de cálculo (CSV)
backup-checking = Revisando las partidas

backup-text-how = Copiá este texto. Después abrí Yacht en tu navegador de siempre, entrá en Récords y elegí «Pegar una copia».
backup-paste-here = Pegá acá el texto de la copia

notice-file_unsure = Puede que esta aplicación no guarde archivos. Fijate si está en tus descargas.
notice-file_in_chat_app = Puede que esta aplicación no haya guardado nada, así que no cuenta como copia de seguridad. Mejor copiá tus partidas como texto.

notice-storage_blocked = Este navegador no deja guardar datos. Podés jugar, pero al cerrar la pestaña perderás tus partidas y tus récords.

notice-backup_newer = La copia es de una versión más reciente de Yacht: actualizá primero. No se importó nada.
notice-backup_encoding = No se reconoce la codificación del archivo: guardalo como UTF-8. No se importó nada.
import-added =
    { $games ->
        [one] Se agregó { $games } partida.
       *[other] Se agregaron { $games } partidas.
    }
notice-import_no_room =
    { $games ->
        [one] Faltó espacio para { $games } partida. Conservá el archivo, porque sigue ahí.
       *[other] Faltó espacio para { $games } partidas. Conservá el archivo, porque siguen ahí.
    }
