from chilpan.cli import main

main(prog_name="chilpan")
