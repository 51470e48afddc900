## Profiles, for several people on one device

profiles-title = Profiles
profiles-about = Each profile has its own games, records, settings and backup. Choose who is playing.
profiles-unnamed = Player { $number }
profiles-new = Name of a new profile
profiles-add = Add
profiles-this = This profile
profiles-rename = Rename
profiles-remove = Remove this profile
profiles-remove-title = Remove the profile { $name }?
profiles-remove-body = Its games, records, practice and settings will be erased from this device. Only a backup can bring them back.
profiles-remove-yes = Remove
notice-profile_unnamed = Type a name for the profile.
notice-profile_taken = There is already a profile called { $name }.
notice-profile_unsaved = You cannot change profile while this browser is not saving: your latest games would be lost.
