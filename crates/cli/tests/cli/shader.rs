//! `dicegrid shader`. The tests of `dicegrid-wgpu` run the text that it prints.

#[test]
fn it_prints_the_librarys_module() {
    assert_eq!(crate::text("shader"), dicegrid::shader::wgsl());
}
