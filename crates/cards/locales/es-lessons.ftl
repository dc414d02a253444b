### Lessons, and the tasks of their exercises.

# Lessons

course-brisca = Bazas, triunfos y cuentas, también en pareja, y lo que cambia en la briscola, la bisca y la sueca.
lesson-brisca-tricks-title = Ganar una baza
lesson-brisca-tricks = Un jugador sale con una carta, y el otro responde con la que quiera. La más fuerte del palo de salida se lleva las dos. De mayor a menor, un palo va así: 1, 3, 12, 11, 10, 7, 6, 5, 4, 2.
lesson-brisca-trumps-title = Triunfos y tantos
lesson-brisca-trumps = La pinta, que queda boca arriba, marca el triunfo, y cualquier triunfo gana a todas las cartas de otro palo. El 1 vale once tantos, el 3 diez, y el 12, el 11 y el 10 valen cuatro, tres y dos. Los triunfos están para cuando hay un 1 o un 3 en la mesa.
lesson-brisca-discards-title = Dejar ir una baza
lesson-brisca-discards = La mano se gana con tantos, no con bazas. Si hay poco en la mesa, guarda tus triunfos y tira una carta que no valga nada. Así el rival tiene que volver a salir.
lesson-brisca-leads-title = Con qué salir
lesson-brisca-leads = Quien responde ve antes tu carta, y se la lleva si le compensa. Por eso, mientras queden triunfos, suele ser mejor salir con una carta sin tantos que no sea triunfo.
lesson-brisca-face-up-title = La pinta
lesson-brisca-face-up = Quien gana la baza roba primero, y la pinta es la última carta del mazo. Así, cuando quedan dos cartas, se la lleva quien pierde la baza. Si es alta, puede compensar perderla a propósito.
lesson-brisca-counting-title = Contar hasta 61
lesson-brisca-counting = La baraja tiene 120 tantos, así que con 61 se gana la mano. Lleva la cuenta, y gana la baza que te haga llegar, cueste lo que cueste. Agotado el mazo, las cartas que no has visto son las del rival.
lesson-brisca-partners-title = Jugar en pareja
lesson-brisca-partners = Cuatro juegan por parejas: los compañeros se sientan enfrente y suman sus tantos. Si tu compañero tiene la baza segura, no se la pises. Cárgala con tantos que te costaría salvar por tu cuenta.
lesson-brisca-relatives-title = Briscola y bisca
lesson-brisca-relatives = La briscola italiana es el mismo juego con otra baraja: un palo va 1, 3, R, C, F, y luego del 7 al 2. La bisca portuguesa usa palos franceses, y en ella el 7 es la segunda carta y vale diez: A, 7, K, J, Q, y luego del 6 al 2. Fíjate en que la jota gana a la dama.
lesson-brisca-sueca-title = Sueca
lesson-brisca-sueca = La sueca se juega por parejas con las cartas de la bisca, pero se reparten las diez de una vez, y hay que asistir al palo si se puede. Solo puedes fallar un palo que no tienes. Recuerda quién no ha asistido a un palo: puede volver a fallarlo.

# Tasks

task-brisca-suit = gana la baza con una carta del mismo palo
task-brisca-suit-missed = esa carta es de otro palo, o no es bastante fuerte
task-brisca-trump = esta baza vale mucho: gánala con un triunfo
task-brisca-trump-missed = esa carta no falla la baza: mira cuál es el palo de triunfo
task-brisca-discard = deja ir esta baza, sin darle tantos ni triunfos
task-brisca-discard-missed = esa carta vale tantos, es un triunfo o gana la baza
task-brisca-lead = sal con una carta que no arriesgue tantos ni triunfos
task-brisca-lead-missed = esa carta vale tantos o es un triunfo, así que arriesga algo
task-brisca-face-up = juega de modo que robes la pinta
task-brisca-face-up-missed = la pinta es para quien pierda esta baza, y esa carta la gana
task-brisca-count = cuenta tus tantos, y pasa de 60 con esta baza
task-brisca-count-missed = así no pasas de 60: suma los tantos de la baza a los tuyos
task-brisca-win = gana la mano, tengan y jueguen lo que sea los demás
task-brisca-load = tu compañero va ganando la baza: cárgala de tantos, sin quitársela
task-brisca-load-missed = esa carta carga muy poco, o le quita la baza a tu compañero
task-brisca-briscola = esto es briscola: gana la baza sin usar un triunfo
task-brisca-briscola-missed = eso solo lo consigue una carta más fuerte del palo de salida
task-brisca-bisca = esto es bisca: gana la baza sin usar un triunfo
task-brisca-bisca-missed = eso solo lo consigue una carta más fuerte del palo de salida
task-brisca-follow = asiste al palo
task-brisca-ruff = no puedes asistir: falla la baza con un triunfo
task-brisca-ruff-missed = esa carta no falla la baza: mira cuál es el palo de triunfo
