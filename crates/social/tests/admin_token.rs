use social::admin_token::AdminToken;

const SECRET: &str = "0123456789abcdef01234567";

#[test]
fn accepts_only_itself() {
    let token = AdminToken::new(SECRET).unwrap();
    assert!(token.accepts(SECRET));
    assert!(!token.accepts(&SECRET[1..]) && !token.accepts(""));
}

#[test]
fn must_be_long_and_fit_in_a_header() {
    for unfit in [&SECRET[1..], "correct horse battery staple", "비밀번호비밀번호비밀번호"]
    {
        assert!(AdminToken::new(unfit).is_none(), "{unfit}");
    }
}
