### Games against the clock: their figures, statistics, drills and races.

pace-seconds = { $seconds } s
pace-3bv = 3BV { $par }
pace-3bv-done = 3BV { $done } su { $par }
pace-speed = { $speed } 3BV/s
pace-efficiency = efficienza { $percent }%
pace-estimate = stima { $seconds } s
pace-title = Ritmo
pace-untimed = solo una partita a Campo minato con i tempi delle mosse ha un ritmo da rivedere
pace-stalled = è arrivata dopo una sosta di { $seconds } s
verdict-stall = sosta { $seconds } s
summary-stall = la sosta più lunga è durata { $seconds } s, prima della mossa { $number }
pace-before-move = Prima della mossa { $number }
pace-stall-chip = Mossa { $number }: { $seconds } s
pace-loss-chip = Il clic perdente
pace-chart = 3BV completato nel tempo. Le soste più lunghe sono ombreggiate.
pace-waste-title = Clic che non hanno reso nulla
pace-kind-no-effect = Senza effetto
pace-kind-unused-flag = Bandierine mai usate per aprire
pace-kind-cleared-flag = Bandierine tolte
pace-kind-no-gain = Caselle che uno 0 avrebbe aperto
pace-pattern-headings =
    Schema
    Mosse
    Secondi
    Media
page-replay-pace = Replay e ritmo
page-replay-speed = Velocità del replay
hint-pace = ritmo
hint-next-stall = altra sosta
hint-next-waste = clic sprecato
hint-drill = allenamento
hint-faster = più veloce
hint-slower = più lento
hint-rival = rivale

## Statistics

tab-speed = Velocità
speed-headings =
    Vittorie
    Media
    Ultime 10
    3BV/s
    Efficienza
    Serie/record
speed-short-headings =
    Campo
    Giocatore
    Band.
    Vitt.
    Media
    Ult. 10
    3BV/s
    Eff.
    Serie
speed-flags = con bandiere
speed-no-flags = senza bandiere
speed-with = sì
speed-without = no
speed-none = Vinci una partita a Campo minato senza aiuti, o importa i tuoi replay, e qui troverai le tue medie.
speed-plot = { $game }, { $player }, { $flags }: il tempo di ogni vittoria, dalla più vecchia
speed-plot-about = Le ultime { $count } vittorie, dalla più vecchia. La linea è la media di dieci.

## Drills

drill-title = Allenamento
drill-about = Problemi a tempo sugli schemi che ti richiedono più tempo nelle tue partite
drill-slowest = Allena gli schemi più lenti
drill-how = In ognuno dei { $count } problemi, apri una casella sicura il più in fretta possibile. Servono questi schemi:
drill-pattern = { $count ->
        [0] { $pattern }
       *[other] { $pattern }: { $seconds } s a mossa nelle ultime partite
    }
drill-place = Allenamento { $place }/{ $count }
drill-result = { $right ->
        [0] { $pattern }: nessuno su { $count } al primo colpo
       *[other] { $pattern }: { $right } su { $count } al primo colpo, in media in { $seconds } s
    }
drill-again = Un altro allenamento
drill-start = Inizia
drill-unknown = '{ $text }' non è uno schema che si può allenare{ $hint }; ci sono { $known }

## Races

race-against = Gareggia contro
race-nobody = Nessuno
race-level = { $name }, { $speed } 3BV/s
race-best = Il tuo record ({ $seconds } s)
race-ahead = Hai vinto la gara per { $seconds } s
race-behind = Hai perso la gara per { $seconds } s
race-friends = Gara con amici
race-title = Gara: { $game }
race-invite = Invita gli amici alla gara
race-invited = Ti invitano a una gara
race-about = Tutti liberano lo stesso campo dalla stessa casella, e degli altri vedono solo a che punto sono.
race-join = Partecipa alla gara
race-leave = Lascia la gara
race-start = Inizia la gara
race-wait = Potrà iniziare quando si unirà qualcun altro
race-get-ready = La gara inizia tra tre secondi.
race-go = Via!
race-you-won = Hai vinto la gara
race-no-winner = Nessuno ha liberato il campo
race-result-lost = su una mina
race-result-resigned = ritiro
race-hit = quel clic ha preso una mina; il campo verrà mostrato quando tutti avranno finito
race-not-solo = solo a Campo minato si può gareggiare
race-needs-server = per una gara con gli amici serve un server
race-needs-two = per una gara servono almeno due giocatori
race-full = una gara ha al massimo { $max } giocatori
race-has-begun = la gara è già iniziata
race-not-begun = la gara non è iniziata
race-no-board = su questo campo la prima casella chiude la partita; scegli altre opzioni
