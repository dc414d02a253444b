### Lessons, and the tasks of their exercises.

# Snort

course-snort = Reserva casillas, estropea las del rival y aprende el truco que gana el tablero vacío.
lesson-snort-first-title = Dónde puede ir una ficha
lesson-snort-first = X y O ponen por turnos una ficha en una casilla vacía. Una ficha no puede ir junto a una enemiga: ni encima, ni debajo, ni a sus lados. Tocarse por una esquina sí vale.
lesson-snort-last-title = Gana la última jugada
lesson-snort-last = Pierde el primero que no tiene dónde jugar. Busca, pues, la jugada que deja al rival sin ninguna casilla.
lesson-snort-saving-title = Reservar casillas
lesson-snort-saving = Una casilla vacía junto a tu ficha queda cerrada al rival: es una jugada reservada para más tarde. Una ficha en campo abierto reserva cuatro. Cuenta lo que reserva o quita cada jugada, y prefiere la que más gane.
lesson-snort-taking-title = Quitar casillas
lesson-snort-taking = Una casilla con fichas de los dos bandos al lado queda cerrada a todos. Así, una ficha junto a una casilla reservada del rival se la quita. Vale tanto como reservar una propia.
lesson-snort-shared-title = Primero, las compartidas
lesson-snort-shared = Tus casillas reservadas te esperan, pero una en la que pueden jugar los dos, no. Lucha primero por las compartidas, y llena las tuyas al final.
lesson-snort-denying-title = Su mejor casilla
lesson-snort-denying = Antes de jugar, pregúntate dónde ganaría más el rival. Una ficha en esa casilla, o a su lado, se la cierra, y a menudo también te da algo a ti.
lesson-snort-regions-title = La región más grande
lesson-snort-regions = Al llenarse el tablero, las fichas y las casillas cerradas lo parten en regiones, y jugar en una no cambia nada en otra. Suele haber más que ganar en la más grande: sé el primero en jugar allí.
lesson-snort-twins-title = Regiones iguales
lesson-snort-twins = Dos regiones son gemelas si una es para ti lo que la otra es para el rival. Deja solo gemelas, sin ir por detrás en casillas reservadas. Así podrás responder a cada jugada en la región gemela, y nunca te quedarás sin jugada primero.
lesson-snort-copying-title = Copiar
lesson-snort-copying = Si siempre puedes responder en la casilla opuesta, pasando por el centro, nunca te quedas sin jugada primero. En un tablero de lados pares, así gana el segundo. En el habitual de 7x7, el primero ocupa el centro y luego copia, y no hay quien le gane.
task-snort-place = pon una X en cualquier casilla
task-snort-not-beside = pon una X donde no quede junto a la O
task-snort-corner = pon una X donde solo toque a la O por una esquina
task-snort-only = a X solo le queda una casilla: encuéntrala
task-snort-last = juega de modo que O se quede sin jugada
task-snort-saving = encuentra la jugada de X que gana más casillas
task-snort-taking = quítale a O una casilla reservada
task-snort-shared = gana con X, y guarda tus casillas para el final
task-snort-deny = cierra la casilla en la que O ganaría más
task-snort-regions = juega en la mayor región que sigue abierta
task-snort-twins = encuentra la jugada de X que deja solo regiones gemelas
task-snort-copy = llevas las O: copia cada jugada de X
task-snort-centre = ocupa el centro, y luego copia cada jugada de O

# Cats and Dogs, for a child of seven

course-cats-and-dogs = Para niños desde siete años: de tu primer gato al campeonato escolar.
lesson-cats-first-title = Tu primer gato
lesson-cats-first = ¡Tú llevas los gatos! Un gato nunca se sienta junto a un perro: ni arriba, ni abajo, ni a su lado. Esquina con esquina sí vale.
lesson-cats-last-title = Juega el último
lesson-cats-last = Gatos y perros juegan por turnos. Si los perros no tienen dónde sentarse, ¡ganas tú!
lesson-cats-saving-title = Junta peces
lesson-cats-saving = Un pez marca una casilla donde solo puede sentarse un gato. Cada gato nuevo pone peces en las casillas libres de al lado. Cuantos más peces tengas, más tiempo podrás jugar.
lesson-cats-taking-title = Quita los huesos
lesson-cats-taking = Un hueso marca una casilla donde solo puede sentarse un perro. Pon un gato junto a un hueso, y el hueso desaparece. ¡Ya nadie puede sentarse ahí!
lesson-cats-shared-title = Los peces, para el final
lesson-cats-shared = Los perros no pueden sentarse en tus peces, así que no corre prisa comerlos. Pero un perro puede ocupar una casilla vacía en cualquier momento. ¡Ve primero a las vacías!
lesson-cats-safe-title = Esconde un pez
lesson-cats-safe = Un perro puede estropear un pez sentándose a su lado. Pero si ningún perro puede sentarse a su lado, el pez es tuyo para siempre. Las esquinas y los bordes son buenos escondites.
lesson-cats-regions-title = El jardín más grande
lesson-cats-regions = Los gatos y los perros parten el tablero en jardincitos. En un jardín grande caben más peces. ¡Llega antes que los perros!
lesson-cats-ahead-title = Piensa antes
lesson-cats-ahead = Antes de poner un gato, imagina que llevas los perros. ¿Dónde les gustaría sentarse ahora? Quizá puedas estorbarles.
lesson-cats-championship-title = El tablero del campeonato
lesson-cats-championship = El tablero de verdad tiene ocho filas de ocho casillas. El primer gato se sienta en una de las cuatro casillas del centro, y el primer perro, fuera de ellas. ¡Y ya sabes todas las reglas!
task-cats-place = pon un gato en el tablero
task-cats-not-beside = pon un gato donde no quede junto al perro
task-cats-corner = pon un gato esquina con esquina con el perro
task-cats-only = solo hay un sitio para un gato: encuéntralo
task-cats-last = pon un gato para que ningún perro pueda sentarse
task-cats-saving = pon todos los peces que puedas; cada hueso que quites también cuenta
task-cats-taking = quítales un hueso a los perros
task-cats-shared = gana la partida, y deja tus peces para el final
task-cats-safe = consigue un pez que ningún perro pueda estropear
task-cats-regions = pon un gato en el jardín más grande
task-cats-win = ayuda a los gatos a ganar
task-cats-centre = pon el primer gato en el centro
task-cats-outside = ahora llevas los perros: pon el primero fuera del centro
