from j2cs.cli import main

if __name__ == "__main__":
    main(prog_name="j2cs")
