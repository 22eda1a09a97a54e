//! What `help` answers. The detail is here so that the tool definitions stay short.

use schemars::JsonSchema;
use serde::Deserialize;

use super::GUIDE;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, JsonSchema)]
#[serde(rename_all = "lowercase")]
pub enum Topic {
    Typing,
    Pointer,
    Lists,
    Waiting,
    Testing,
    Run,
    Flows,
}

pub fn help(topic: Option<Topic>) -> &'static str {
    match topic {
        None => GUIDE,
        Some(Topic::Typing) => {
            "type replaces a field's text and reads it back. clear:false appends, and submit:true presses Enter.\n\
             inputMode auto, the default, sends each key if the field listens for keys, and otherwise inserts the text \
             at once. Use keyboard if the page ignored the text, and fill if it must arrive in one piece.\n\
             For a code with one box for each digit, type the whole code into the first box.\n\
             Give a date as 2026-12-31 and a time as 23:59. In a code editor, type enters the text exactly.\n\
             fill takes fields, an object of labels or refs with their values: a text, an option's label, true or false \
             for a checkbox, or a list for several options. For radio buttons give the group's label and the choice.\n\
             press takes key, such as Ctrl+A, or keys for several. holdMs keeps the key down."
        }
        Some(Topic::Pointer) => {
            "click, dblclick, rightClick and hover take a target, and modifiers such as [\"Shift\"]. holdMs keeps the \
             button down.\n\
             drag goes from the target to toRef, toContains, toSelector, or toX and toY. To draw or to move a slider, give path: \
             \"100,100 150,80 200,100\" in CSS pixels of the viewport. Without a target it starts at the first point. \
             holdMs waits before it moves, for a card that lifts after a long press.\n\
             scroll moves the target's pane by dx and dy. A map or a chart that listens for the wheel gets a real one."
        }
        Some(Topic::Lists) => {
            "selectOption takes label, or values for several. It works on a <select>, a combobox, a listbox and a dropdown, and \
             opens and searches the list itself. find with contains also finds the options of a long <select>.\n\
             A grid or a feed draws only the rows in view. collect scrolls through the target, or the page, and gives \
             each item once, in order. It says whether it reached the end; raise maxChars if it did not.\n\
             With path, a .csv or .json file, it follows Next or \"load more\" and saves all rows with their links. pages limits that."
        }
        Some(Topic::Run) => {
            "run takes code, a JavaScript program for repetitive work. Each action of sidebar_page and sidebar_browser is a \
             function that takes its arguments as one object, and gives its value: navigate({url}), fill({fields, submit:true}), \
             find({role:\"link\"}).matches, read().text, wait({contains}), collect().items, which are lines of text. Each open \
             makes a new tab, so use navigate in a loop. focusTab is the browser's focus, and requestHuman({reason}) waits for the user.\n\
             A step that fails, or a wait that matches nothing, throws an Error with code and message, and ends the \
             program unless you catch it. After a step that saves, wait for the words that show that it worked.\n\
             The result has what you print, and the page at the end. The program is not in the page, and has no DOM, \
             files, network or timers. It may take 2,000 steps and 300 s."
        }
        Some(Topic::Flows) => include_str!("flows.txt"),
        Some(Topic::Testing) => include_str!("testing.txt"),
        Some(Topic::Waiting) => {
            "Each action waits up to 1.5 s for the timers, requests, messages and animations that it started. If some \
             are left, its result says that the page is still working.\n\
             Then use wait with contains or selector, and state hidden for something that should go. waitForURL and \
             waitForNavigation wait for another page.\n\
             A toast or an alert that came and went between two calls is in the next result."
        }
    }
}
