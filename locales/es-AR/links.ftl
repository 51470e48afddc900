notice-cut_link = Ese enlace está incompleto. Pedilo otra vez y abrilo entero.
notice-bad_score = Ese enlace no sirve: el puntaje del desafío es imposible.
notice-bad_duel = El enlace de ese duelo está incompleto o alterado. Pedilo otra vez y abrilo entero.
notice-link_wrapped = Puede que el enlace esté partido en dos líneas. Si «{ $word }» es parte de él, uní las líneas. Si no, borralo.
notice-newer_link = Ese enlace es de una versión más reciente de Yacht. Actualizá el juego y volvé a abrirlo.
notice-too_many_rivals = Un duelo quedó fuera: esa partida ya tiene { $most } rivales y no admite más. Quitá a alguien y volvé a abrir el enlace.
notice-day_passed = Ya es más de medianoche. Podés jugar con estos dados, pero solo para practicar.
paste-label = Pegá el enlace o el mensaje entero
