### Model-made translation of en-boards.ftl.

mines-counter = Minas: { $left }
mines-panel-won = ◆ mina
mines-panel-lost =
    ! rebentou
    ✱ mina
    X mal marcada
keys-mines =
    Setas, hjkl     mover o cursor; PgUp, PgDn, Home e End saltam
    Enter, clique   abrir uma casa; num número, abrir à volta
    Botão direito   pôr ou tirar uma bandeira; f também serve
    Botão do meio   abrir à volta de um número que já tem as bandeiras

page-keys-mines = As setas percorrem o tabuleiro. Enter abre uma casa ou, num número, abre à volta. F põe uma bandeira.
page-keys-mines-table = Com Bandeira ligada, Enter também. N começa um novo tabuleiro.
page-mines-covered = tapada
page-mines-flag = bandeira
page-mines-mine = mina
page-mines-hit = a mina que rebentou
page-mines-wrong = bandeira errada
page-mines-left = Minas por marcar
page-mines-time = Segundos
page-mines-new = Novo
page-mines-new-question = Desistir deste tabuleiro?
page-mines-new-cost = Vai contar como derrota.
page-mines-new-agree = Novo tabuleiro
page-mines-flagging = Bandeira
page-mines-move-flag = Bandeira { $square }
page-mines-move-chord = À volta de { $square }
page-mines-is = { $square }: { $what }.
page-mines-opened = { $square }: { $what }. Casas abertas: { $count }.
page-mines-help = O botão direito ou um toque longo põe uma bandeira. Clica num número que já tem as suas bandeiras para abrir o resto à volta.
page-mines-help-flagging = Um clique ou um toque põe uma bandeira, e um toque longo abre a casa. Clica num número que já tem as suas bandeiras para abrir o resto à volta.
