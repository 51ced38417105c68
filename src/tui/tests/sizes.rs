//! Every mode, dialog and ending, in every window up to a little past the largest that a board needs.

use super::*;

pub(super) fn scenes() -> Vec<Harness> {
    let after = |game, clock, keys| {
        let mut harness = Harness::with_clock(game, None, clock);
        harness.keys(keys).think();
        harness
    };
    let mut scenes = Vec::new();
    for keys in [
        "",
        "5c",
        "5d",
        "5g",
        "14253",
        "123546879",
        "?",
        "14253s",
        "n",
        "n↑⏎",
        "n↓←",
        "14253v",
        "14253v←⏎",
        "p",
    ] {
        scenes.push(after("3", "", keys));
    }
    for (game, keys) in [
        ("3", "gg"),
        ("3", "5dd"),
        ("3", "14253"),
        ("ultimate", "⏎gg"),
        ("20", "⏎gg"),
        ("20x3", "⏎ggv"),
        ("3x20", "⏎gg"),
    ] {
        scenes.push(after(game, "3+2", keys));
    }
    scenes.push(after("3", "3s", "5"));
    scenes.last_mut().unwrap().wait(3_000).shows("on time");
    scenes.push(Harness::hosting());
    for keys in ["5", "5?", "5gg"] {
        scenes.push(Harness::hosting_with_clock("3s"));
        scenes.last_mut().unwrap().seats_ben().keys(keys);
    }
    scenes
}

fn draw_at_every_size(colours: ColourDepth) {
    let largest = Layout::needed(testing::rules("20"));
    for mut harness in scenes() {
        harness.app.theme.colours = colours;
        for (width, height) in (1..largest.width + 3)
            .flat_map(|width| (1..largest.height + 3).map(move |height| (width, height)))
        {
            // This leaves a page open where a real resize would close it.
            harness.app.window = Size::new(width, height);
            let buffer = harness.buffer();
            let (Some(layout), false) = (harness.app.layout(), harness.app.has_dialog()) else {
                continue;
            };
            let is_drawing = |at| "╭╰┏┗┃━─▄▀█".contains(buffer[at].symbol());
            let mut bars = layout.header.positions().chain(layout.footer.positions());
            assert!(!bars.any(is_drawing), "{width}x{height}\n{}", harness.screen());
        }
    }
}

#[test]
fn the_outlined_screen_keeps_to_its_areas_at_every_size() {
    draw_at_every_size(ColourDepth::Basic);
}

#[test]
fn the_painted_screen_keeps_to_its_areas_at_every_size() {
    draw_at_every_size(ColourDepth::Rgb);
}
