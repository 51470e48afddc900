## The language itself

language-name = English
# Not shown. The game that a first visit opens on: the name of a file in rules/.
first-rules = yacht13
# $share is a percentage.
chance-under = under { $share }
chance-over = over { $share }
ordinal =
    { $place ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }

## Around every page

title = Yacht, the five-dice game
close = Close
cancel = Cancel
wait = One moment…
nav-menu = Menu
nav-new = New
nav-new-game = New game
nav-daily = Daily
nav-records = Records
nav-progress = Progress
nav-history = History
nav-practice = Practice
nav-analysis = Analyse a move
nav-help = Help
nav-settings = Settings
nav-language = Language
nav-back = Back to the game
nav-loading = Loading the game
nav-your-games = Your games
page-calendar = Daily game
page-run = Puzzle run
page-review = Review
page-help = How to play
footer-offline = Ready to play offline
footer-version = Version { $version }, updated { $day }
footer-licences = Licences

## Settings

settings-theme = Theme
settings-theme-system = System
settings-theme-light = Light
settings-theme-dark = Dark
settings-text-size = Text size
settings-sound = Sound and vibration
settings-shortcuts = Single-key shortcuts
settings-meter = Show my goal and its chance
settings-learning = Learning mode
settings-learning-note = Stops you before a costly choice. Games count as coached.
learning-title = Switch on learning mode?
learning-body = The coach will stop you before any choice that costs more than { $points } points, and say why. Games played with it are marked as coached.
learning-yes = Switch it on

## When the game cannot start

support-no-script = Yacht needs JavaScript. Switch it on for this site and reload the page.
support-old-browser = Yacht needs a newer browser: Chrome 112, Firefox 115, Safari 16.4 or later. Update yours or try another.

## Warnings above the page, and their buttons

notice-refused = That cannot be done now. Nothing was changed.
notice-engine_failed = The game could not finish downloading. Check your connection and try again.
notice-engine_fault = Something went wrong in the game, and nothing was changed. Please try again.
notice-language_missing = That language could not be downloaded. Check your connection and choose it again.
notice-table_awaited = The coach is still getting ready…
notice-table_missing = The coach cannot help: it could not be downloaded. You can play on.
notice-chances_missing = No odds for now: they could not be downloaded.
notice-table_damaged = The coach cannot help: its download arrived damaged. You can play on.
notice-update = A new version is ready. Your game will be kept.
notice-update_unsaved = Some games are not saved, and reloading would lose them. Save a backup first.
notice-damaged_data = Some saved data is damaged. It was left as it was, and your other games are safe.
notice-newer_data = Some saved data comes from a newer version of Yacht. It was left as it was.
notice-unknown_rules = That link asks for rules that this version does not know.
notice-bad_points = { $box }: no roll gives that score.
notice-entry_depends = Correct { $box } first: what was written there depends on this box.
notice-bad_bonuses = Each Yacht bonus needs a scored Yacht box, and another box filled with five alike.
notice-game_deleted = That game was deleted. You can bring it back in the history.
notice-game_over = The card is full, so there is nothing left to choose.
remedy-retry = Retry
remedy-update = Update now
