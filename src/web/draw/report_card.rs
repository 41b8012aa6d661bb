//! The curve of a network's exam scores over its training.

use engine::game::Size;
use engine::lab::Tally;
use engine::opponent::Memory;

use super::chart::Chart;
use crate::app::analysis::{Grade, ReportCard};
use crate::web::http::Locale;

/// On 3×3 the network never searches, so the chart has only one line.
pub fn report_card_chart(t: Locale, memory: &Memory, card: &ReportCard) -> Chart {
    let games = memory.lesson_count() as u64;
    let mut chart = Chart::new(t, t.say("network-points"), games, 100).by_powers_of_ten();
    let line = |exam: fn(&Grade) -> Tally| {
        let point = |grade: &Grade| (grade.games as u64, exam(grade).points());
        [card.grades.iter().map(point).collect()]
    };
    chart.draw("alone", t.say("network-alone"), &line(|it| it.alone));
    if memory.size() != Size::CLASSIC {
        let legend = t.say("network-with-search");
        chart.draw("training", legend, &line(|it| it.with_search));
    }
    chart
}
