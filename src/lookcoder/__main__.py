from lookcoder.cli import main

main()
