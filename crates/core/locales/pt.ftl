### Model-made translation of en.ftl.

spec-open-quote = há aspas por fechar em '{ $text }'
spec-unknown-game = não existe o jogo '{ $text }'{ $hint }; os jogos são { $known }
spec-other-game = aqui é precisa uma especificação de { $name }, e não de '{ $text }'
spec-unknown-bot = { $game } não tem o bot '{ $text }'{ $hint }; os seus bots são { $known }, e um programa teu indica-se com json:COMMAND
spec-unknown-option = { $name } não tem a opção '{ $text }'{ $hint }; aceita { $known }
spec-no-options = { $name } não aceita opções
spec-preset-value = { $preset } é uma predefinição e não leva valor
spec-no-files = só um bot indicado na linha de comandos pode ler um ficheiro
spec-no-value = { $option } precisa de um valor, como em { $option }={ $default }: { $range }
spec-bad-value = { $option } tem de ser { $range }, e não '{ $text }'
hint-nearest = { " " }(querias dizer { $nearest }?)

range-number = um número de { $min } a { $max }
range-number-or-off = off, ou um número de { $min } a { $max }
range-size = N ou WxH (largura x altura), com lados de { $min } a { $max }
range-file = o caminho de um ficheiro
range-word = { $word }
range-words = { $others } ou { $last }

not-a-square = '{ $text }' não é uma casa: escreve a letra da coluna e o número da linha, como { $example }
square-off-board = { $text } fica fora do tabuleiro, que vai de a1 a { $last }
position-none = este jogo não tem notação para posições
position-empty = a posição não tem casas
position-side = uma posição escreve-se com as linhas separadas por /, um espaço e o lado que joga, x ou o
position-symbol = a linha { $row } a contar de cima tem '{ $text }'; os símbolos são { $known }
position-ragged = a linha { $row } a contar de cima tem { $found } casas, mas a primeira tem { $width }
position-too-large = a posição é de { $width }x{ $height }, e nenhum tabuleiro tem mais de 255 de lado
position-other-size = a posição é de { $found }, mas o jogo é de { $size }
no-layout = { $game } não tem uma disposição inicial que se possa indicar
scene-unfit = nenhum jogo dá esta vista

at-line = linha { $line }: { $why }
format-no-position = { $format } não pode guardar uma partida que começou a partir de uma posição
file-other-game = esta é uma partida de { $found }, e não de { $named }
file-rules-overruled = as regras do ficheiro são { $stated }; é lido como { $named }, como pediste
file-rules-ignored = o ficheiro está marcado como outro jogo ou outra regra; é lido como { $named }, como pediste
file-result-unknown = não conhecemos o resultado '{ $text }', que ficou de fora
file-unclosed = um parêntese que abre aqui nunca é fechado, por isso o resto não foi lido
list-position = uma lista de jogadas não pode partir de uma posição FEN; usa o nosso registo, com uma linha position
list-two-results = o resultado { $text } não é o da linha Result da partida
list-comments = os comentários e as variantes ficaram de fora
list-late-start = esta partida começa na jogada { $number }; faltam as primeiras

bot-random = Faz qualquer jogada permitida
no-solver = { $game } não tem solucionador
no-generator = { $game } não tem tabuleiros para gerar

bot-level1 = Acabou de aprender as regras e deixa escapar muita coisa
bot-level1-label = Principiante
bot-level2 = Joga com juízo, mas não vê longe
bot-level2-label = Amador
bot-level3 = Raramente deixa escapar uma coisa simples
bot-level3-label = Experiente
bot-level4 = Um jogador forte, mas que ainda se pode vencer
bot-level4-label = Perito
bot-level5 = O mais forte que conseguimos fazer: outro nome para master
bot-level5-label = Mestre
bot-adaptive = Fica mais forte quando ganhas e mais fraco quando perdes, até os resultados se equilibrarem
bot-adaptive-label = Adaptativo
bot-option-strength = O seu nível, em centésimas
bot-option-step = Quanto muda depois deste jogo, em centésimas

coach-look-near = procura entre as casas destacadas

## A tree of moves

tree-unknown-symbol = não existe a marca '{ $text }'; as marcas são { $known }
tree-comment-too-long = um comentário tem { $max } caracteres no máximo
tree-too-much-markup = uma posição tem { $max } marcas no máximo
tree-too-many-moves = um estudo tem { $max } jogadas no máximo, contando as variantes
tree-too-deep = uma linha tem { $max } jogadas no máximo
tree-too-much-text = os comentários e as marcas de um estudo ocupam { $max } MB no máximo
file-variation-cut = uma variante foi cortada: { $why }
file-markup-left-out = uma marca ficou de fora: { $why }
