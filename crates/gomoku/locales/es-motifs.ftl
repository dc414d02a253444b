### Gomoku's motifs. "It" is the move. An idea is what a first hint says to look for.

gomoku-shape-four-three = un cuatro-tres
gomoku-shape-fours = una serie ganadora de cuatros
gomoku-shape-double-three = un doble tres
gomoku-motif-forbidden-point = lleva a un cuatro que las negras no pueden tapar, porque el punto está prohibido
gomoku-motif-blocks-and-attacks = tapa el tres abierto y hace un tres propio, así que ahora le toca defender al rival
gomoku-motif-win-by-threes = empieza una serie de treses y cuatros, y a cada uno hay que responder
gomoku-motif-prevents = frena el plan del rival: { $shape }, desde { $square }
gomoku-motif-prepares = parece tranquila, pero amenaza { $shape }, desde { $square }
gomoku-motif-takes-four = ocupa el punto donde el rival podría hacer un cuatro
gomoku-motif-blocks-two = ocupa el punto donde el rival podría hacer un tres abierto
gomoku-motif-cuts = corta dos líneas del rival donde se cruzan
gomoku-motif-joins = construye en dos líneas a la vez, y eso da luego amenazas en las dos direcciones
gomoku-motif-open-two = forma un dos abierto, que puede pasar a tres abierto en { $count ->
        [one] un punto
       *[other] { $count } puntos
    }
gomoku-motif-closed-three = forma un tres cerrado, y así se guarda un cuatro para más tarde
gomoku-motif-stays-close = se pega a la ficha del rival, y le cierra una de sus líneas
gomoku-motif-centre = ocupa el centro, donde todas las líneas tienen más sitio
gomoku-motif-allows-forbidden-point = permite a las blancas un cuatro que las negras no pueden tapar, porque el punto está prohibido
gomoku-motif-wrong-end = bloquea el tres por el sitio equivocado, y el rival puede seguir atacando
gomoku-motif-allows-win = permite al rival { $shape }, desde { $square }
gomoku-motif-allows-threes = deja al rival atacar con { $reply } y seguir haciendo treses y cuatros
gomoku-motif-helps-block = su amenaza llega demasiado pronto: al tapar en { $reply }, el rival refuerza sus propias líneas
gomoku-motif-wasted-four = gasta un cuatro que podía guardarse: { $reply } lo tapa, y esa línea muere
gomoku-motif-wasted-three = gasta un tres antes de tiempo: tras { $reply }, no queda lista ninguna amenaza doble
gomoku-motif-idle = queda lejos de la lucha: ni construye una línea abierta ni tapa ninguna
gomoku-motif-gives-initiative = no amenaza nada, así que el rival toma la iniciativa con { $reply }
gomoku-motif-key-point = deja { $reply } al rival: ese punto es la clave para los dos, y le sirve para construir sus líneas
gomoku-motif-allows-two-lines = deja que el rival juegue { $reply }, que construye en dos líneas a la vez
gomoku-motif-leaves-threats = deja al rival más formas de hacer un tres o un cuatro: { $count }, cuando podían ser { $fewer }
gomoku-idea-open-four = busca un cuatro con dos formas de hacer cinco
gomoku-idea-two-threats = busca una ficha que haga dos amenazas a la vez
gomoku-idea-fours = busca una serie de cuatros, con todas las respuestas forzadas
gomoku-idea-threes = sigue haciendo treses y cuatros, empezando por las fichas resaltadas
gomoku-idea-initiative = conserva la iniciativa: amenaza con las fichas resaltadas
gomoku-idea-forbidden = busca un cuatro que las negras no puedan tapar
gomoku-idea-block-and-attack = hay que tapar el tres resaltado, y una forma de hacerlo también amenaza
gomoku-idea-prevent = el rival está a una jugada de una amenaza doble: impídela antes
gomoku-idea-prepare = busca una jugada tranquila que prepare una amenaza doble
gomoku-idea-cut = mira dónde quieren seguir las fichas resaltadas, y adelántate
gomoku-idea-join = busca un punto que esté en dos de tus líneas
gomoku-idea-build = construye sobre las fichas resaltadas, en una línea con sitio para crecer
gomoku-idea-close = quédate junto a las fichas resaltadas, para que no crezcan a sus anchas
gomoku-idea-centre = empieza donde tus líneas tengan más sitio

# Habits

gomoku-habit-threats = tras cada ficha rival, busca un tres o un cuatro en sus cuatro líneas
gomoku-habit-crossings = busca los puntos donde se cruzan dos líneas rivales y llega antes
gomoku-habit-wins = antes de cualquier otra jugada, comprueba si tus cuatros y treses ganan
gomoku-habit-patience = guarda tus treses y cuatros hasta ver adónde llevan
gomoku-habit-building = pon cada ficha donde colabore con las demás, en dos líneas si puedes
