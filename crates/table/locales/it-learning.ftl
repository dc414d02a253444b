### Courses, progress and worksheets.

# Courses

learn-title = Impara
learn-about = Corsi dalla prima mossa, e le regole di ogni gioco
learn-learner = Impara: { $name }
learn-learner-about = Ogni nome ha i suoi progressi
learn-who = Chi impara?
learn-new-name = Un nome nuovo
learn-add = Aggiungi
learn-done = { $done } su { $count } fatti
learn-signs = {"*"} risolto al primo colpo, + risolto con aiuto, · da fare
learn-solved = risolto al primo colpo
learn-helped = risolto con aiuto
learn-to-do = da fare
learn-begin = Comincia
learn-due = Riprova
learn-due-count = { $count ->
        [one] Un errore da riprovare
       *[other] { $count } errori da riprovare
    }
learn-due-about = Un errore ritorna dopo un giorno, e di nuovo dopo una settimana
learn-none-due = Oggi non c'è altro da riprovare
lesson-exercises = { $count ->
        [one] 1 esercizio
       *[other] { $count } esercizi
    }
lesson-exercise = Esercizio { $number }
lesson-done = la lezione finisce qui
lesson-play = ora mettilo in pratica in una partita contro { $bot }
lesson-play-alone = ora mettilo in pratica su un campo intero
lesson-next = Prossima lezione
lesson-link = Lezione: { $title }
lesson-teaches = lo insegna la lezione «{ $title }»
lesson-unknown = nessuna lezione si chiama { $text }
lesson-no-such-exercise = gli esercizi di questa lezione vanno da 1 a { $count }
lesson-unknown-goal = { $text } non è l'obiettivo di un esercizio

# Backups

record-bad-attempt = { $text } non è un tentativo: servono un orario, poi solved, helped o missed, poi un esercizio e un nome
history-imported-attempts = { $count ->
        [0] I progressi c'erano già.
        [one] Aggiunto 1 tentativo di esercizio.
       *[other] Aggiunti { $count } tentativi di esercizi.
    }

# For teachers

learners-title = Chi ha fatto cosa
learners-about = Ogni numero dice quanti esercizi di quella lezione sono fatti.
learners-none = Nessuno ha ancora fatto un esercizio.
learners-name = Nome
learners-course = Corso
learners-lesson = Lezione
learners-exercises = Esercizi
learners-done = Fatti
learners-first-try = Al primo colpo
learners-rating = Punteggio nei rompicapi
learners-tried = Rompicapi tentati
learners-csv = Scarica in CSV
learners-delete = Eliminare i progressi di { $name }?
learners-delete-own = Cancellare i tuoi progressi?
worksheet-title = Scheda
worksheet-print = Stampa
worksheet-answer = La tua risposta
worksheet-answers = Soluzioni: { $title }
worksheet-any = Qualsiasi mossa permessa dalle regole, come { $move }
worksheet-line = La linea intera: { $line }
