backup-title = Sicherung
backup-about = Deine Spiele gibt es nur in diesem Browser. Sende oder speichere oben auf dieser Seite eine Sicherung, damit sie nicht verloren gehen. Auf einem neuen Handy kannst du sie dann importieren.
backup-due = Soweit Yacht weiß, sind einige deiner Spiele noch nicht gesichert. Speichere am besten jetzt eine Sicherung.
backup-export = Sicherung speichern
backup-send = Sicherung senden
backup-offer = Hast du schon auf einem anderen Gerät gespielt? Sende oder speichere dort unter „Rekorde“ eine Sicherung und importiere sie hier.
backup-import = Sicherung importieren
backup-sheet = Tabelle (Excel)
backup-erase = Rekorde löschen
backup-checking = Die Spiele werden geprüft
backup-send-file = Senden
backup-saved = Sie ist da

backup-as-text = Sicherung als Text
backup-text-how = Kopiere diesen Text. Öffne dann Yacht in deinem gewohnten Browser, gehe zu „Rekorde“ und wähle „Sicherung einfügen“.
backup-copy = Kopieren
backup-copied = Kopiert.
backup-paste = Sicherung einfügen
backup-paste-here = Füge die Sicherung oder die ganze Nachricht ein
backup-paste-import = Importieren

notice-file_ready = Deine Datei ist fertig.
notice-file_not_sent = Die Datei wurde nicht gesendet.
notice-file_downloading = Dein Browser soll jetzt { $name } herunterladen. Sieh nach, ob die Datei angekommen ist.
notice-file_in_chat_app = Diese App hat vielleicht nichts gespeichert, darum zählt das nicht als Sicherung. Kopiere deine Spiele lieber als Text.

notice-storage_blocked = Dieser Browser sperrt den Speicher. Du kannst spielen, aber wenn du den Tab schließt, sind deine Spiele und Rekorde weg.
notice-storage_full = Der Speicher ist voll: Neue Spiele und Rekorde gehen verloren, wenn du diesen Tab schließt.
notice-storage_short = Der Speicher ist fast voll.
notice-put_back = Etwas in diesem Browser hat deine Spiele gelöscht. Yacht hat sie aus seiner Reservekopie zurückgeholt.
notice-rescue = Deine Spiele sind noch da, und du kannst sie trotzdem sichern.

notice-backup_too_big = Die Datei ist zu groß: Erlaubt sind { $megabytes } MB. Es wurde nichts importiert.
notice-backup_too_many = Die Sicherung hat mehr als { $most } Spiele. Es wurde nichts importiert.
notice-backup_empty = Die Datei ist leer. Es wurde nichts importiert.
notice-backup_unreadable = Die Datei ließ sich nicht öffnen. Es wurde nichts importiert.
notice-backup_foreign = Das ist keine Sicherung von Yacht. Es wurde nichts importiert.
notice-backup_cut = Der Sicherung fehlt das Ende. Es wurde nichts importiert.
notice-backup_damaged = Die Sicherung ist in Zeile { $line } beschädigt. Es wurde nichts importiert.
notice-backup_altered = Die Sicherung in dieser Nachricht wurde unterwegs verändert. Sende sie lieber als Datei. Es wurde nichts importiert.
notice-backup_several = Nach dem Ende der Sicherung folgen weitere Spiele. Importiere jede Sicherung einzeln. Es wurde nichts importiert.
notice-backup_incomplete = Der Sicherung fehlt die Version oder die Liste der Spiele. Es wurde nichts importiert.
notice-backup_newer = Die Sicherung stammt aus einer neueren Version von Yacht: Aktualisiere zuerst das Spiel. Es wurde nichts importiert.
notice-backup_nested = Die Datei ist für eine Sicherung viel zu tief verschachtelt. Es wurde nichts importiert.
notice-backup_encoding = Die Textkodierung der Datei ist unbekannt: Speichere sie als UTF-8. Es wurde nichts importiert.
notice-imported = { $sentences }
import-added =
    { $games ->
        [one] { $games } Spiel hinzugefügt.
       *[other] { $games } Spiele hinzugefügt.
    }
import-updated =
    { $games ->
        [one] { $games } Spiel aktualisiert.
       *[other] { $games } Spiele aktualisiert.
    }
import-deleted =
    { $games ->
        [one] { $games } Spiel wurde gelöscht, wie in der Sicherung: Es steht im Verlauf unter „Gelöschte“.
       *[other] { $games } Spiele wurden gelöscht, wie in der Sicherung: Sie stehen im Verlauf unter „Gelöschte“.
    }
import-known =
    { $games ->
        [one] { $games } Spiel war schon da.
       *[other] { $games } Spiele waren schon da.
    }
notice-import_no_room =
    { $games ->
        [one] Für { $games } Spiel war kein Platz. Heb die Datei auf: Dort steht es noch.
       *[other] Für { $games } Spiele war kein Platz. Heb die Datei auf: Dort stehen sie noch.
    }
notice-import_damaged_data =
    { $games ->
        [one] { $games } Spiel mit unmöglichen Zügen oder Daten wurde ausgelassen.
       *[other] { $games } Spiele mit unmöglichen Zügen oder Daten wurden ausgelassen.
    }
notice-import_newer_data =
    { $games ->
        [one] { $games } Spiel aus einer neueren Version von Yacht wurde ausgelassen.
       *[other] { $games } Spiele aus einer neueren Version von Yacht wurden ausgelassen.
    }

sheet-game = Spiel
sheet-date = Datum
sheet-kind = Art
sheet-status = Status
sheet-coached = Mit Tipps
sheet-player = Spieler
sheet-total = Gesamt
sheet-upper-bonus = Oberer Bonus
sheet-yacht-bonus = Yacht-Bonus
sheet-loss = Durch Fehler verloren
sheet-link = Link
sheet-rules = Regeln
sheet-house-rules = Hausregeln
sheet-rival = Gegner
sheet-rival-total = Punkte des Gegners
sheet-playing = Läuft
sheet-finished = Beendet
sheet-abandoned = Aufgegeben
sheet-yes = ja
sheet-no = nein
