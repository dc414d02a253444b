### Courses, progress and worksheets.

# Courses

learn-title = Aprender
learn-about = Cursos desde a primeira jogada, e as regras de cada jogo
learn-learner = A aprender: { $name }
learn-learner-about = Cada nome tem o seu próprio progresso
learn-who = Quem está a aprender?
learn-new-name = Um nome novo
learn-add = Juntar
learn-done = { $done } de { $count } feitos
learn-signs = {"*"} resolvido à primeira, + resolvido com ajuda, · por fazer
learn-solved = resolvido à primeira
learn-helped = resolvido com ajuda
learn-to-do = por fazer
learn-begin = Começar
learn-due = Outra vez
learn-due-count = { $count ->
        [one] Um erro para rever
       *[other] { $count } erros para rever
    }
learn-due-about = Um erro volta passado um dia, e outra vez passada uma semana
learn-none-due = Hoje não há mais nada para rever
lesson-exercises = { $count ->
        [one] 1 exercício
       *[other] { $count } exercícios
    }
lesson-exercise = Exercício { $number }
lesson-done = a lição acaba aqui
lesson-play = agora experimenta num jogo contra { $bot }
lesson-play-alone = agora experimenta num tabuleiro inteiro
lesson-next = Lição seguinte
lesson-link = Lição: { $title }
lesson-teaches = isto aprende-se na lição «{ $title }»
lesson-unknown = nenhuma lição se chama { $text }
lesson-no-such-exercise = os exercícios desta lição vão de 1 a { $count }
lesson-unknown-goal = { $text } não é o objetivo de um exercício

# Backups

record-bad-attempt = { $text } não é uma tentativa: esta leva uma hora, depois solved, helped ou missed, depois um exercício e um nome
history-imported-attempts = { $count ->
        [0] O progresso já estava guardado.
        [one] Foi juntada 1 tentativa de exercício.
       *[other] Foram juntadas { $count } tentativas de exercícios.
    }

# For teachers

learners-title = Quem fez o quê
learners-about = Cada número indica quantos exercícios dessa lição estão feitos.
learners-none = Ainda ninguém fez um exercício.
learners-name = Nome
learners-course = Curso
learners-lesson = Lição
learners-exercises = Exercícios
learners-done = Feitos
learners-first-try = À primeira
learners-rating = Pontuação em desafios
learners-tried = Desafios tentados
learners-csv = Transferir em CSV
learners-delete = Apagar o progresso de { $name }?
learners-delete-own = Apagar o teu próprio progresso?
worksheet-title = Ficha
worksheet-print = Imprimir
worksheet-answer = A tua resposta
worksheet-answers = Soluções: { $title }
worksheet-any = Qualquer jogada que as regras permitam, como { $move }
worksheet-line = A linha inteira: { $line }
