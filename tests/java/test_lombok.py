import pytest


@pytest.mark.parametrize(
    ("declaration", "expression"),
    [
        ("@Data class U { String name; }", "u.getName()"),
        ("class U { @Getter String name; }", "u.getName()"),
        ("@Value class U { String name; }", 'new U("").getName()'),
        ("@Getter @Accessors(fluent = true) class U { String name; }", "u.name()"),
        ("@Data @Accessors(chain = true) class U { String name; }", 'u.setName("").getName()'),
        ("@With @Getter class U { String name; }", 'u.withName("").getName()'),
        ("@Builder @Getter class U { String name; }", 'U.builder().name("").build().getName()'),
        ("@Builder(toBuilder = true) class U { String name; }", 'u.toBuilder().name("").build().name'),
        ("@Builder class U { @Singular List<String> entries; }", 'U.builder().entry("").build().entries.get(0)'),
        ("@Builder record U(String name) {}", 'U.builder().name("").build().name()'),
        ("class U { String n; @Builder U(int age) {} }", "U.builder().age(1).build().n"),
        ("@Builder class U { String n; static class UBuilder { void more() {} } }", 'U.builder().n("").build().n'),
        ("@SuperBuilder class B { String n; } @SuperBuilder class U extends B {}", 'U.builder().n("").build().n'),
        ('@AllArgsConstructor(staticName = "of") class U<T> { T t; }', 'U.of("").t'),
        ("@RequiredArgsConstructor class U<T> { final T t; int n; }", 'new U<>("").t'),
        ("@lombok.extern.java.Log class U {}", "U.log.getName()"),
    ],
)
def test_generated_members_exist(api_at, declaration, expression):
    imports = "import lombok.*; import lombok.experimental.*; import java.util.*;"
    source = f"{imports} {declaration} class A {{ void f(U u) {{ val s = {expression}; s.$0length(); }} }}"
    assert api_at(source) == "String#length()"


def test_a_boolean_getter_starts_with_is(api_at):
    source = "import lombok.Getter; @Getter class U { boolean isOn; String s = String.$0valueOf(isOn()); }"
    assert api_at(source) == "String#valueOf(boolean)"


@pytest.mark.parametrize(
    "header", ["import other.Data; @Data class U {", "import lombok.*; @Data class U { @Getter(AccessLevel.NONE)"]
)
def test_no_getter_is_made_up(api_at, header):
    assert api_at(f"{header} String name; int n = getName().$0length(); }}") is None
