backup-about = Tus partidas solo están en este navegador. Para protegerlas o llevarlas a otro celular, enviá o guardá una copia con los botones de arriba e importala allá.
backup-due = Que Yacht sepa, tenés partidas que no están en ninguna copia. Es buen momento para guardar una.
backup-offer = ¿Ya jugaste en otro dispositivo? Enviá o guardá una copia desde sus Récords e importala acá.
backup-sheet = Planilla de cálculo (Excel)
backup-checking = Revisando las partidas

backup-text-how = Copiá este texto. Después abrí Yacht en tu navegador de siempre, entrá en Récords y elegí «Pegar una copia».
backup-paste-here = Pegá la copia o el mensaje entero

notice-file_in_chat_app = Puede que esta aplicación no haya guardado nada, así que no cuenta como copia de seguridad. Mejor copiá tus partidas como texto.
notice-file_downloading = Se le pidió al navegador que descargue { $name }. Fijate si tenés el archivo.

notice-storage_blocked = Este navegador no deja guardar datos. Podés jugar, pero al cerrar la pestaña perderás tus partidas y tus récords.
notice-put_back = Algo en este navegador borró tus partidas. Yacht las recuperó de su copia de reserva.
notice-rescue = Tus partidas siguen acá, y podés guardarlas igual.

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
