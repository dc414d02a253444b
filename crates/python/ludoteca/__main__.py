from ludoteca._command import main

main()
