## The backup's part of the records page

backup-title = Backup
backup-about = Your games are only in this browser. To keep them safe, or to take them to a new phone, save a backup here and import it there.
backup-due = Some of your games are in no backup. Now is a good time to save one.
backup-export = Save a backup
backup-import = Import a backup
backup-csv = Spreadsheet (CSV)
backup-erase = Erase the records
backup-checking = Checking the games
backup-save-file = Save the file

## A backup as text, for the browser inside a chat app, which may save no files

backup-as-text = Backup as text
backup-text-how = Copy this text. Then open Yacht in your usual browser, go to Records and choose “Paste a backup”.
backup-copy = Copy
backup-copied = Copied.
backup-paste = Paste a backup
backup-paste-here = Paste the backup’s text here
backup-paste-import = Import

## Saving a file

notice-file_ready = Your file is ready.
notice-file_not_saved = The file was not saved.
notice-file_unsure = This app may not be able to save files. Check that the file is among your downloads.
notice-file_in_chat_app = This app may have saved nothing, so that does not count as a backup. Copy your games as text instead.

## Storage

notice-storage_blocked = This browser is blocking storage. You can play, but closing the tab loses your games and records.
notice-storage_full = Storage is full: new games and records will be lost when this tab closes.
notice-storage_short = Storage is nearly full.

## Importing

notice-backup_too_big = The file is too big: the limit is { $megabytes } MB. Nothing was imported.
notice-backup_too_many = The backup has more than { $most } games. Nothing was imported.
notice-backup_empty = The file is empty. Nothing was imported.
notice-backup_unreadable = The file could not be opened. Nothing was imported.
notice-backup_foreign = That is not a Yacht backup. Nothing was imported.
notice-backup_cut = The backup is cut short. Nothing was imported.
notice-backup_damaged = The backup is damaged at line { $line }. Nothing was imported.
notice-backup_incomplete = The backup lacks its version or its list of games. Nothing was imported.
notice-backup_newer = The backup comes from a newer version of Yacht: update first. Nothing was imported.
notice-backup_nested = The file is nested far too deeply to be a backup. Nothing was imported.
notice-backup_encoding = The file’s text encoding is not known: save it as UTF-8. Nothing was imported.
import-part-title = Not all of it fits
import-part-body = There is room for { $fit } of the games, and { $rest } would stay only in the file. Games in progress, the best, the daily and the newest go first.
import-part-yes = Import { $fit }
# One to three of the sentences below. There is nothing to translate here.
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

csv-game = Game
csv-date = Date
csv-kind = Kind
csv-status = Status
csv-coached = Coached
csv-player = Player
csv-total = Total
csv-upper-bonus = Upper bonus
csv-yacht-bonus = Yacht bonus
csv-loss = Lost to mistakes
csv-link = Link
csv-rules = Rules
csv-house-rules = House rules
csv-rival = Rival
csv-rival-total = Rival’s total
csv-playing = In progress
csv-finished = Finished
csv-abandoned = Abandoned
csv-yes = yes
csv-no = no
