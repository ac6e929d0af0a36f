from chilpan.commands.main import main

main(prog_name="chilpan")
