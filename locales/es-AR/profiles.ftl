profiles-about = Cada perfil tiene sus partidas, sus récords, sus ajustes y su copia de seguridad. Elegí quién juega.
profiles-add = Agregar
notice-profile_unnamed = Escribí un nombre para el perfil.
