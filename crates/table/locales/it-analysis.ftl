### The analysis board, and the studies that it saves.

## Trees and studies

tree-markup-shape = '{ $text }' non è un segno; si scrive [circle h8], [arrow h8 i9] o [label h8 A]
tree-not-laid = le varianti richiedono un campo con le mine già disposte, quindi serve la disposizione (layout)
tree-refused = nella linea { $line }: { $why }
tree-bad-node = una mossa o un commento appartiene a una posizione che non è nell'albero
file-moves-left-out = { $count ->
        [one] una mossa di una variante è stata tralasciata, perché non si può giocare
       *[other] { $count } mosse di varianti sono state tralasciate, perché non si possono giocare
    }; { $why }
study-label = studio
study-number = Studio { $id }
study-title-too-long = un titolo ha al massimo { $max } caratteri
study-not-deleted = le mosse non sono state eliminate, perché lo studio è appena stato modificato altrove; eliminale di nuovo se vuoi ancora farlo
study-is-no-game = il numero { $id } è uno studio, non una partita; aprilo sul tavoliere di analisi
study-missing = nell'archivio non c'è lo studio { $id }
history-imported-studies = { $count ->
        [one] Salvato come studio { $ids }.
       *[other] Salvati { $count } studi, con i numeri { $ids }.
    }
history-imported-both = { $games } { $studies }

## The engine

web-bad-evaluation = una valutazione ha da 1 a { $lines } linee, e uno sforzo da 0 a { $effort }
analysis-chance-game = Probabilità per { $seat }
analysis-chance-deal = { $seat }: probabilità in questa mano
analysis-risk = Il rischio di mina, dal più basso
analysis-at-depth = { $caption } · profondità { $depth }
analysis-proven-win = vince
analysis-proven-draw = patta
analysis-proven-loss = perde
analysis-proven-safe = sicura

## The board, in the terminal and in a browser

analysis-title = Tavoliere di analisi
analysis-about = prova qualsiasi linea e guarda cosa ne pensa il motore
analysis-comment = Commento
analysis-name = Titolo
analysis-on-main-line = questa è già la linea principale
analysis-unsaved = Non ancora salvato
analysis-delete-question = { $count ->
        [0] Eliminare { $first }?
        [one] Eliminare { $first } e la mossa successiva?
       *[other] Eliminare { $first } e le { $count } mosse successive?
    }

## In the terminal

hint-analyse = studia
hint-comment = commenta
hint-engine = motore
hint-play-move = gioca
hint-save = salva
hint-to-tree = alle mosse
keys-analysis =
    ←, →, Home, Fine  percorri la linea
    ↑, ↓              le altre varianti di questa mossa
    Invio, :          gioca sul tavoliere; scrivi una mossa
    Spazio, da 1 a 8  la mossa migliore; aggiungi una linea
    e, +, -           motore sì o no; più linee, meno
    p, d              promuovi la variante; elimina da qui
    c, T, m           commento; titolo; cerchia una casella
    h8 / i9*          mosse alternative; * ha un commento
    L, B              in una revisione: il seguito; la linea migliore
    t                 gioca da qui contro un bot
    q, Esc            indietro; ogni modifica è salvata

## In a browser

page-analyse = Analizza
page-analyse-about = Prova qualsiasi linea e guarda cosa ne pensa il motore. Lì puoi impostare una posizione o aprire un file. Le tue partite sono nell'Archivio.
page-puzzles-about = Trova la mossa migliore. I rompicapi diventano più difficili man mano che li risolvi.
tab-studies = Studi
history-no-studies = Ancora nessuno studio. Scegli Analizza in un gioco qualsiasi, e ciò che provi sarà salvato qui.
page-main-line = { $count ->
        [one] Linea principale di una mossa
       *[other] Linea principale di { $count } mosse
    }
page-study-untitled = Studio senza titolo
page-study-discard = Elimina studio
page-study-delete = Eliminare lo studio { $id }, con tutte le sue mosse e i commenti?
page-study-deleted = Studio { $id } eliminato.
page-saving = Salvataggio…
page-saved = Salvato come studio { $id }
page-study-unsaved = Le ultime modifiche non sono ancora salvate. { $why } Tieni aperta la pagina: riproverà.
page-tree-empty = Fai una mossa per chi è di turno.
page-comment-here = Scrivi un commento su questa posizione
page-promote = Promuovi questa variante
page-delete-move = Elimina questa mossa e le successive
page-draw-arrows = Disegna frecce e cerchi
page-draw-letters = Metti lettere sul tavoliere
page-erase-marks = Cancella i segni di questa posizione
page-numbers = Numera le pedine
page-turn-board = Gira il tavoliere
page-previewing = Anteprima della linea del motore
page-sampled-mines = Le mine sotto le caselle coperte sono disposte a caso, in accordo con i numeri. Per inserire ciò che mostra il tuo campo, modifica la posizione.
page-sampled-cards = Le carte che nessuno ha visto sono distribuite a caso. Per inserire ciò che è stato giocato davvero, modifica la posizione.
page-keys-analysis = ← e → percorrono la linea, ↑ e ↓ cambiano variante. Spazio gioca la mossa migliore del motore. E accende o spegne il motore, P promuove, Canc elimina e C commenta.
page-keys-turn = F gira il tavoliere.
page-keys-drawing = Per disegnare, clicca o trascina con il tasto destro o con Maiusc.
page-keys-drawing-shift = Per disegnare, clicca o trascina con Maiusc.
page-keys-to-board = B porta la tastiera sul tavoliere, Esc la riporta indietro. Lì:
page-draw-how = Trascina per una freccia, tocca per un cerchio
page-opponent = Avversario
page-study-elsewhere = Questo browser non ha lo studio o la partita { $id }. Se è di un'altra persona, chiedile il link di Condividi.
page-share-record = Testo (.txt)
editor-undo = Annulla
page-engine = Motore
page-engine-lines = Linee da mostrare
page-engine-count = { $count ->
        [one] 1 linea
       *[other] { $count } linee
    }
page-engine-proven = { $caption } · dimostrato contro ogni difesa
page-engine-proven-result = { $caption } · dimostrato con il gioco migliore
page-engine-add = Aggiungi allo studio la linea di { $first }
page-engine-preview = Anteprima della linea di { $first }
page-engine-proof = { $count ->
        [one] La dimostrazione, in un passo
       *[other] La dimostrazione, in { $count } passi
    }
page-again = Riprova
page-share = Condividi
page-share-link = Link a una copia di questo studio, in questa posizione
page-share-line = Link solo a questa linea: lo studio è troppo grande per un link
page-share-position = La posizione come testo
page-share-picture = Immagine (.png)
page-open = Apri
page-open-title = Apri sul tavoliere di analisi
page-open-paste = Incolla una partita, un elenco di mosse o una posizione
page-open-file = Scegli un file
page-pasted = Testo incollato

## The position editor

editor-title = Modifica posizione
editor-brush = Ciò che un clic mette
editor-erase = Cancella
editor-take-top = togli la pedina in cima
editor-to-move = Muove
editor-seat = Il tuo posto
editor-clear = Svuota
editor-reset = Posizione iniziale
editor-read = Imposta
editor-cards-hand = Mano
editor-cards-trump = Briscola
editor-cards-played = Giocate
editor-cards-order = giocata come numero { $order }
editor-help-board = Scegli una pedina e clicca le caselle. Il tasto destro svuota una casella. Con la tastiera, le frecce spostano, Invio mette la pedina e Canc svuota.
editor-help-mines = Scegli un numero e clicca o trascina sulle caselle. Oppure spostati con le frecce e scrivi: una cifra, F per una bandierina, Canc per coprire. Dimensioni e numero di mine sono in Opzioni.
editor-help-cards = Segna le carte che hai in mano, quella che indica la briscola e poi tutte le carte giocate in questa mano, in ordine. Un secondo clic toglie una carta. Tocca a te.
