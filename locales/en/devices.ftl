## Where the games are kept on each kind of device. Name Apple's menus as they read in your language.

home-ios_browser = On an iPhone or iPad, the browser may erase your games after a week without a visit. To protect them, install Yacht with Share, then Add to Home Screen. The app starts empty, so save a backup here and import it there.
home-mac_safari = Safari may erase your games after a week without a visit. To protect them, install Yacht with File, then Add to Dock. The app starts empty, so save a backup here and import it there.
home-apple_app = This app does not see the games that you played in Safari. To bring them here, save a backup in Safari’s Records and import it here.
home-chat_app = You are playing inside another app, and these games stay in it: your usual browser does not see them. To carry them there, use “Backup as text” below.

## Said once, at the end of a game

notice-games_may_be_erased = This browser may erase your games after a week without a visit. Installing Yacht protects them.
notice-games_in_chat_app = Games that you play inside this app stay in it. You can carry them to your usual browser.
home-how = Show me how
home-title = Keep your games safe on this device
