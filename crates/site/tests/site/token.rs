use site::token::Token;

#[test]
fn a_token_is_read_back_and_its_hash_is_another_token() {
    let token = Token::new([7; 32]);
    assert_eq!(Token::parse(token.reveal()).unwrap().hash(), token.hash());
    assert_ne!(Token::parse(&token.hash()).unwrap().hash(), token.hash());
    assert!(Token::parse("07").is_none());
}
