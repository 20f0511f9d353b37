"""A translation that only play shows to be broken."""


def test_a_translation_that_cannot_be_filled_in_is_a_fault(copy):
    game = copy("reddog")
    spanish = game.folder / "es.ftl"
    spanish.write_text(spanish.read_text().replace("Para ganar:", "{ $percnet }"))
    result = game.check()
    assert (result.exit_code, "es.ftl is broken: the message chance cannot" in result.stderr) == (1, True)
