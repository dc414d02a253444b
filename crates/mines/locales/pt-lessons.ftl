### Lessons, and the tasks of their exercises.

# Lessons

course-mines = Lê os números, aprende os padrões e adivinha só quando tiver de ser.
lesson-mines-numbers-title = O que diz um número
lesson-mines-numbers = Um número diz quantas minas tocam na sua casa, cantos incluídos. Se só toca nesse número de casas tapadas, todas são minas. Marca uma mina com uma bandeira.
lesson-mines-safe-title = Casas seguras
lesson-mines-safe = Quando encontras todas as minas de um número, as outras casas em que ele toca são seguras. Abre uma, e ela dá-te um número novo para continuar.
lesson-mines-clearing-title = Limpar um tabuleiro
lesson-mines-clearing = Ganhas ao abrir todas as casas sem mina. Alterna os dois passos: encontra uma mina, e depois o que ela torna seguro. As bandeiras são só apontamentos, e podes dispensá-las.
lesson-mines-1-1-title = O padrão 1-1
lesson-mines-1-1 = Às vezes nenhum número chega sozinho, e é preciso comparar dois. Se todas as casas tapadas de um 1 também tocam noutro 1, a mesma mina serve os dois. Por isso, as outras casas do segundo 1 são seguras.
lesson-mines-1-2-title = O padrão 1-2
lesson-mines-1-2 = Um 1 e um 2 lado a lado ao longo de uma parede partilham no máximo uma mina. Por isso, o 2 tem uma mina na casa em que só ele toca. E a casa em que só o 1 toca é segura.
lesson-mines-walls-title = 1-2-1 e 1-2-2-1
lesson-mines-walls = São o padrão 1-2 pelos dois lados, e vale a pena reconhecê-los à vista. Ao longo de uma parede, 1-2-1 tem as minas junto aos dois 1, e 1-2-2-1 junto aos dois 2. As outras casas em que tocam são seguras.
lesson-mines-reduction-title = Reduzir números
lesson-mines-reduction = Tira a cada número as minas que já conheces ao lado dele. Um 3 com duas bandeiras funciona como um 1. Assim, os padrões que conheces aparecem também em números maiores.
lesson-mines-count-title = Contar as minas
lesson-mines-count = O total de minas do tabuleiro também é uma pista. Perto do fim, conta de quantas precisam os números. Se isso as gastar todas, as outras casas são seguras.
lesson-mines-guessing-title = Quando é preciso adivinhar
lesson-mines-guessing = Alguns tabuleiros não deixam nenhuma casa segura. Conta então de quantas formas podem estar as minas, e abre uma casa que tenha mina no menor número delas. Um bom palpite pode falhar, e isso não é um erro.

# Tasks

task-mines-flag = põe uma bandeira numa casa que tenha de ser uma mina
task-mines-safe = abre uma casa que não possa ser uma mina
task-mines-clear = abre todas as casas seguras, sem adivinhar
task-mines-count = conta as minas, e abre uma casa segura
task-mines-guess = nenhuma casa é segura: escolhe a menos arriscada
