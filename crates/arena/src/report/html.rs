//! Results as one page that needs nothing else.

use html_escape::encode_text;
use ludoteca_table::printable;

use super::standings::{Cross, cross_tables, standings};
use super::{forfeit, plots, wording};
use crate::{Format, Results, VERSION};

/// The results as a self-contained HTML page.
pub fn html(results: &Results) -> String {
    let (plan, names) = (&results.plan, wording::names(results));
    let title = match plan.format {
        Format::Match => names.join(" against "),
        Format::RoundRobin => format!("A round robin of {} bots", names.len()),
        Format::Gauntlet => format!("A gauntlet for {}", names[0]),
    };
    let mut body = tag("h1", &title) + &classed("heading", &wording::heading(results));
    body.extend(wording::conclusion(results).map(|sentence| classed("conclusion", &sentence)));
    body.extend(
        wording::warnings(results)
            .iter()
            .map(|warning| classed("warning", &format!("Warning: {warning}."))),
    );
    let mut section = |title: &str, content: String| {
        body += &format!("<section>{}{content}</section>\n", tag("h2", title))
    };

    let pairs = results.tallies[0].pairs();
    if plan.format == Format::Match {
        section("Result", facts(wording::figures(results)));
    }
    if let Some(sprt) = &results.sprt {
        section("The sequential test", plots::sprt(sprt, pairs.count()));
    }
    if names.len() > 1 && !plan.is_three_way() {
        let note = classed("note", "Elo with 95% intervals. The ratings average 0.");
        section("Ratings", note + &plots::ratings(&standings(results), &names));
        section(
            "Cross table",
            cross_tables(results).iter().map(|cross| heat_map(cross, &names)).collect(),
        );
    }
    if plan.format == Format::Match && !plan.solo && !plan.is_three_way() {
        section(
            "Pairs",
            classed("note", &format!("By the points of {}.", names.join(" to those of ")))
                + &plots::pairs(pairs),
        );
    }
    if let Some(who) = wording::forfeits(results) {
        let first: String =
            results.forfeits.iter().map(|each| tag("pre", &forfeit(results, each))).collect();
        section("Forfeits", classed("note", &who) + &first);
    }
    let made =
        [("Seed".into(), plan.seed.to_string()), ("Version".into(), format!("ludoteca {VERSION}"))];
    section("How it was made", tag("pre", &printable(&results.command)) + &facts(made.into()));

    format!(
        "<!doctype html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n{}\n\
         <style>\n{}</style>\n</head>\n<body><main>\n{body}</main></body>\n</html>\n",
        tag("title", &title),
        include_str!("report.css"),
    )
}

/// Whether a file that begins with `head` and ends with `tail` is such a page, of any release.
pub fn is_html(head: &str, tail: &str) -> bool {
    let after_version = tail.rsplit_once("<dt>Version</dt><dd>ludoteca ").map(|(_, rest)| rest);
    let ending = after_version.and_then(|rest| rest.split_once("</dd>"));
    head.starts_with("<!doctype html>\n")
        && ending.is_some_and(|(_, rest)| rest == "</dl></section>\n</main></body>\n</html>\n")
}

fn tag(name: &str, text: &str) -> String {
    format!("<{name}>{}</{name}>", encode_text(text))
}

fn classed(class: &str, text: &str) -> String {
    format!("<p class=\"{class}\">{}</p>\n", encode_text(text))
}

fn facts(rows: Vec<(String, String)>) -> String {
    let rows: String =
        rows.iter().map(|(label, text)| tag("dt", label) + &tag("dd", text)).collect();
    format!("<dl>{rows}</dl>")
}

fn heat_map(cross: &Cross, names: &[String]) -> String {
    let cell = |cell: &Option<f64>| match cell {
        None => "<td></td>".to_owned(),
        Some(share) => {
            let (side, heat) =
                (if *share < 0.5 { "behind" } else { "ahead" }, (share - 0.5).abs() * 120.0);
            format!("<td class=\"{side}\" style=\"--heat:{heat:.0}%\">{:.1}</td>", 100.0 * share)
        }
    };
    let row = |(index, cells): (usize, &Vec<Option<f64>>)| {
        let cells: String = cells.iter().map(cell).collect();
        format!(
            "<tr><th scope=\"row\"><b>{}</b> {}</th>{cells}</tr>\n",
            index + 1,
            encode_text(&names[index])
        )
    };
    let numbers: String =
        (1..=names.len()).map(|number| format!("<th scope=\"col\">{number}</th>")).collect();
    let rows: String = cross.cells.iter().enumerate().map(row).collect();
    let title = classed("note", &format!("{}.", cross.title));
    format!("{title}<div class=\"scroll\"><table><tr><td></td>{numbers}</tr>\n{rows}</table></div>")
}
