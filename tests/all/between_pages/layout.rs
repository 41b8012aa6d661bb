//! What every page begins with: a skip link and the menu.

use crate::support::{Server, tour};

#[tokio::test]
async fn every_page_begins_with_a_skip_link_and_has_four_places_in_its_menu() {
    let server = Server::start().await;
    let (teacher, pages) = tour(&server).await;
    for path in pages {
        let page = teacher.get(&path).await;
        assert_eq!(
            (
                page.attribute("body a", "href").as_str(),
                page.count("main#main")
            ),
            ("#main", 1),
            "{path}"
        );
        assert_eq!(
            page.texts("#menu a"),
            ["Play", "Memory", "Lab", "Class"],
            "{path}"
        );
    }
}
