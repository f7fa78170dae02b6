import pytest

IMPORTS = "".join(f"import java.{package}.*;" for package in ("time", "time.format", "text", "util"))
PARAMETERS = "LocalDate day, LocalDateTime time, Instant instant, Date date, ZoneId zone, String more"


@pytest.fixture(scope="module")
def printed(translate):
    def translated(expression):
        java = f"{IMPORTS} class A {{ static Object f({PARAMETERS}) {{ return {expression}; }} }}"
        return translate(java)

    return translated


@pytest.mark.parametrize(
    ("java", "expected"),
    [
        ('day.format(DateTimeFormatter.ofPattern("EEE d/MM/uuuu"))', 'day.ToString("ddd d/MM/yyyy", '),
        ("time.format(DateTimeFormatter.ofPattern(\"d'T'h a\", Locale.US))", "time.ToString(\"d'T'h tt\", "),
        ('time.format(DateTimeFormatter.ofPattern("ss.SS"))', 'time.ToString("ss.ff", '),
        ('new SimpleDateFormat("HH:mm:ss.SSS").format(date)', 'date.ToLocalTime().ToString("HH:mm:ss.fff", '),
        ("LocalDateTime.ofInstant(instant, ZoneOffset.UTC)", "return instant.DateTime;"),
        ("LocalDateTime.ofInstant(instant, zone)", "TimeZoneInfo.ConvertTime(instant, zone).DateTime"),
    ],
)
def test_what_is_written_in_place_needs_no_helper(printed, java, expected):
    assert expected in printed(java).code


@pytest.mark.parametrize(
    "arguments",
    ['"d"', '"EEEdd"', '"YYYY"', '"dd HH"', '"dd%"', '"dd[MM]"', "\"dd''\"", '"dd" + more', '"MMM", Locale.FRANCE'],
)
def test_a_pattern_that_dotnet_would_read_otherwise_keeps_its_formatter(printed, arguments):
    assert "new DateTimeFormatter(" in printed(f"day.format(DateTimeFormatter.ofPattern({arguments}))").code


def test_the_old_formatter_counts_milliseconds_rather_than_writing_a_fraction(printed):
    assert "new SimpleDateFormat(" in printed('new SimpleDateFormat("ss.S").format(date)').code
