from playaid.cli import main

main()
