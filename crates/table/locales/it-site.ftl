# What only the static site says.

site-secrets-need-server = un link non può nascondere una mano. Per condividere questo dispositivo, apri Opzioni e metti una persona in ogni posto. Per giocare a distanza serve un server: installa Ludoteca su un computer ed esegui «ludoteca serve --lan»
site-clock-needs-server = per giocare con l'orologio contro un amico lontano serve un server: installa Ludoteca su un computer ed esegui «ludoteca serve --lan»
site-link-needs-you = in una partita via link, un posto deve essere il tuo
site-device = Per trasferire le tue partite, esportale qui e importa il file sull'altro dispositivo. Una partita via link continua lì quando apri l'ultimo link del tuo amico. Per avere un solo archivio su più dispositivi serve un server: installa Ludoteca su un computer ed esegui:
site-privacy = Non ci sono account. Le tue partite restano in questo browser e non viene inviato nulla. Un link che condividi contiene la sua partita e i nomi dei giocatori.
site-history = Queste partite sono solo in questo browser, che può cancellarle per liberare spazio o dopo una lunga assenza. Esportale per tenerne una copia.
site-not-stored = Lo spazio di questo browser è pieno o qui non è consentito. Puoi continuare a giocare, ma le nuove mosse vanno perse se chiudi o ricarichi la pagina. Per conservarle, esportale da Archivio.
site-unreachable = Non è stato possibile scaricare una parte del gioco. Controlla la connessione e ricarica la pagina.
site-old-browser = Questo browser è troppo vecchio per Ludoteca. Aggiornalo o provane un altro.
site-other-tab = Questa partita è aperta in un'altra scheda. Tocca qui per continuare in questa.
site-share = Condividi
site-share-title = Chi ha questo link vede la partita a questa mossa
site-game-link = Il link a questa partita
site-send = Invia…
site-send-move = Manda questo link al tuo amico. Farà la sua mossa e ti manderà un nuovo link.
site-send-result = Manda questo link per mostrare al tuo amico com'è finita.
site-shared-game = Partita condivisa
site-keep = Aggiungi al mio archivio
site-bad-link = Questo link è incompleto o è stato modificato. Chiedilo di nuovo e copialo per intero.
site-move-first = Stai giocando con un amico via link. Dopo ogni tua mossa, ricevi un link da mandargli.
site-link-joined = giochi con { $seat }. Dopo la tua mossa avrai un link da rimandare
site-link-old = quel link è vecchio, quindi questa è la partita come è adesso
site-link-differs = questo link ha mosse diverse dalla tua partita, quindi è salvato come partita a parte. La tua è ancora nell'Archivio
site-no-such-table = Questa partita non è in questo browser. Per mandare una partita a qualcuno, usa il link nella sua pagina e non la barra degli indirizzi.
