## The backup's part of the records page

backup-title = Backup
backup-about = Your games are only in this browser. To keep them safe, or to take them to a new phone, send or save a backup at the top of this page and import it there.
backup-due = As far as Yacht knows, some of your games are in no backup. Now is a good time to save one.
backup-export = Save a backup
backup-send = Send a backup
backup-offer = Have you played on another device? Send or save a backup on its Records page, and import it here.
backup-import = Import a backup
backup-sheet = Spreadsheet (Excel)
backup-erase = Erase the records
backup-checking = Checking the games
backup-send-file = Send it
backup-saved = I have it

## A backup as text, for the browser inside a chat app, which may save no files

backup-as-text = Backup as text
backup-text-how = Copy this text. Then open Yacht in your usual browser, go to Records and choose “Paste a backup”.
backup-copy = Copy
backup-copied = Copied.
backup-paste = Paste a backup
backup-paste-here = Paste the backup or the whole message
backup-paste-import = Import

## Saving a file

notice-file_ready = Your file is ready.
notice-file_not_sent = The file was not sent.
notice-file_downloading = Your browser was asked to download { $name }. Check that you have the file.
notice-file_in_chat_app = This app may have saved nothing, so that does not count as a backup. Copy your games as text instead.

## Storage

notice-storage_blocked = This browser is blocking storage. You can play, but closing the tab loses your games and records.
notice-storage_full = Storage is full: new games and records will be lost when this tab closes.
notice-storage_short = Storage is nearly full.
notice-put_back = Something in this browser erased your games. Yacht has put them back from its spare copy.
notice-rescue = Your games are still here, and you can save them even now.

## Importing

notice-backup_too_big = The file is too big: the limit is { $megabytes } MB. Nothing was imported.
notice-backup_too_many = The backup has more than { $most } games. Nothing was imported.
notice-backup_empty = The file is empty. Nothing was imported.
notice-backup_unreadable = The file could not be opened. Nothing was imported.
notice-backup_foreign = That is not a Yacht backup. Nothing was imported.
notice-backup_cut = The backup is cut short. Nothing was imported.
notice-backup_damaged = The backup is damaged at line { $line }. Nothing was imported.
notice-backup_altered = The backup in that message was changed on the way. Have it sent as a file. Nothing was imported.
notice-backup_several = More games follow the end of the backup. Import one backup at a time. Nothing was imported.
notice-backup_incomplete = The backup lacks its version or its list of games. Nothing was imported.
notice-backup_newer = The backup comes from a newer version of Yacht: update first. Nothing was imported.
notice-backup_nested = The file is nested far too deeply to be a backup. Nothing was imported.
notice-backup_encoding = The file’s text encoding is not known: save it as UTF-8. Nothing was imported.
# One to four of the sentences below. There is nothing to translate here.
notice-imported = { $sentences }
import-added =
    { $games ->
        [one] Added { $games } game.
       *[other] Added { $games } games.
    }
import-updated =
    { $games ->
        [one] { $games } game was brought up to date.
       *[other] { $games } games were brought up to date.
    }
import-deleted =
    { $games ->
        [one] { $games } game was deleted, as in the backup: see Deleted, in the history.
       *[other] { $games } games were deleted, as in the backup: see Deleted, in the history.
    }
import-known =
    { $games ->
        [one] { $games } was already here.
       *[other] { $games } were already here.
    }
notice-import_no_room =
    { $games ->
        [one] There was no room for { $games } game. Keep the file: it is still in there.
       *[other] There was no room for { $games } games. Keep the file: they are still in there.
    }
notice-import_damaged_data =
    { $games ->
        [one] Left out { $games } game with impossible moves or data.
       *[other] Left out { $games } games with impossible moves or data.
    }
notice-import_newer_data =
    { $games ->
        [one] Left out { $games } game from a newer version of Yacht.
       *[other] Left out { $games } games from a newer version of Yacht.
    }

## The spreadsheet's headings and cells

sheet-game = Game
sheet-date = Date
sheet-kind = Kind
sheet-status = Status
sheet-coached = Coached
sheet-player = Player
sheet-total = Total
sheet-upper-bonus = Upper bonus
sheet-yacht-bonus = Yacht bonus
sheet-loss = Lost to mistakes
sheet-link = Link
sheet-rules = Rules
sheet-house-rules = House rules
sheet-rival = Rival
sheet-rival-total = Rival’s total
sheet-playing = In progress
sheet-finished = Finished
sheet-abandoned = Abandoned
sheet-yes = yes
sheet-no = no
