//! What must hold for every statement that the site runs. It is in this crate, which depends on
//! all the others that have any.

mod growth;
mod source;
mod tour;

use std::thread;

use testbed::Site;

#[pollster::test]
async fn the_tour_runs_every_statement_in_the_source() {
    let site = Site::with(tour::policy());
    tour::run(&site).await;
    let (ran, written) = (site.db.take_work(), source::pieces_of_sql());
    assert!(written.len() > 150, "only {} pieces were found", written.len());
    let missed = written.iter().filter(|piece| !ran.keys().any(|text| piece.is_in(text)));
    let missed: Vec<_> = missed.collect();
    assert!(missed.is_empty(), "add these to tour.rs: {missed:#?}");
}

#[test]
fn a_write_whose_answer_is_lost_is_made_once() {
    // A new thread draws the same ids again.
    let [once, twice] = [false, true].map(|loses_answers| {
        thread::spawn(move || {
            let site = Site::with(tour::policy());
            site.db.loses_answers.set(loses_answers);
            pollster::block_on(tour::run(&site));
            // A request may count twice against its limit.
            site.db.run_script("DELETE FROM rate_limits");
            site.db.everything()
        })
    });
    assert_eq!(once.join().unwrap(), twice.join().unwrap());
}
