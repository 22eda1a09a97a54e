//! From a target to one element, and from there to a point that input can go to.

use std::sync::Arc;

use sb_engine::FrameId;
use sb_protocol::{
    ErrorCode, Point, Rect, Ref,
    tools::{Locator, Target, excerpt},
    values::page::Element,
};

use crate::{
    fault::{Attempt, Fault},
    frames::{Frames, Reply, Tree},
    input::locators::{FramedLocator, Locators},
    nodes::{Doc, Node},
    refs::Refs,
    script::{Aim, Described, ElementKind, Found, FrameBox, Located, Needs, Operation, Preference, Query, op},
    words::{self, count},
};

const CANDIDATES: usize = 6;

/// The element that an action is about.
#[derive(Clone)]
pub struct Subject {
    pub node: Node,
    pub element: Element,
    /// What a person would call it: its name, or else the text around it.
    pub label: String,
    pub kind: ElementKind,
    /// Where the caller pointed, if that is how it chose.
    point: Option<Point>,
    /// It was found by a search, which can find it again after the page has drawn it anew.
    searched: bool,
    /// How many there were, where the first of several was taken.
    pub among: Option<u32>,
}

impl Subject {
    pub fn words(&self) -> String {
        words::element(&self.element)
    }

    pub fn is_point(&self) -> bool {
        self.point.is_some()
    }

    fn chosen_by(self, target: &Target, among: Option<u32>) -> Self {
        let point = if let Target::Point(point) = target { Some(*point) } else { None };
        Self { point, searched: !matches!(target, Target::Ref(_)), among, ..self }
    }

    fn blame(&self, fault: Fault) -> Fault {
        match fault.about(&self.words()) {
            Fault::Final(error) if self.searched && error.code == ErrorCode::StaleRef => Fault::Passing(error),
            other => other,
        }
    }
}

pub struct Matches {
    /// In document order, through frames.
    pub nodes: Vec<Node>,
    /// One for each node. The lowest fits best.
    ranks: Vec<u32>,
    pub total: usize,
    /// A frame did not answer, so there may be more.
    pub has_gaps: bool,
}

pub struct Targets {
    frames: Arc<Frames>,
    refs: Arc<Refs>,
    locators: Locators,
}

impl Targets {
    pub fn new(frames: Arc<Frames>, refs: Arc<Refs>) -> Self {
        Self { frames, refs, locators: Locators::default() }
    }

    /// Of the elements that have been found since this was last asked.
    pub fn take_locators(&self) -> Vec<(Ref, FramedLocator)> {
        self.locators.take()
    }

    pub fn restore_locators(&self, located: Vec<(Ref, FramedLocator)>) {
        self.locators.restore(located);
    }

    /// One try. `operable` refuses a disabled element under a point.
    pub async fn resolve(&self, target: &Target, operable: bool) -> Attempt<Subject> {
        let (node, among) = self.node_of(target, operable).await?;
        Ok(self.subject(node).await.map_err(|fault| blame_target(target, fault))?.chosen_by(target, among))
    }

    /// As `resolve`, with a first question about the subject in the same round trip.
    pub async fn resolve_and<O: Operation>(
        &self,
        target: &Target,
        operable: bool,
        question: impl FnOnce(u32) -> O,
    ) -> Attempt<(Subject, O::Reply)> {
        let (node, among) = self.node_of(target, operable).await?;
        let asked = self.frames.ask_both(&node.doc, Some(node.id), (describing(&node), question(node.id))).await;
        let (described, answer) = asked.map_err(|fault| blame_target(target, fault))?;
        let subject = self.subject_of(node, described.value).await?.chosen_by(target, among);
        let answer = answer.map_err(|fault| subject.blame(fault))?;
        Ok((subject, answer))
    }

    /// Also how many there were, where the first of several was taken.
    async fn node_of(&self, target: &Target, operable: bool) -> Attempt<(Node, Option<u32>)> {
        Ok(match target {
            Target::Ref(handle) => (self.refs.node(*handle)?, None),
            Target::Point(point) => (self.node_at(*point, operable).await?, None),
            Target::Match { locator, index } => (self.only_match(locator, *index).await?, None),
            Target::FirstVisible(selector) => self.first_visible(selector).await?,
        })
    }

    pub async fn subject(&self, node: Node) -> Attempt<Subject> {
        let described = self.frames.ask_verified(&node, describing(&node)).await?;
        self.subject_of(node, described).await
    }

    async fn subject_of(&self, node: Node, described: Vec<Described>) -> Attempt<Subject> {
        let Described { role, name, context, locator, .. } = described.into_iter().next().ok_or(Fault::Gone)?;
        let label = if name.is_empty() { context } else { name.clone() };
        let element = Element { r#ref: self.refs.of(node.clone()), role, name };
        let kind = locator.as_ref().map_or(ElementKind::Other, |locator| locator.kind);
        self.locators.note(&self.frames, element.r#ref, &node, locator).await;
        Ok(Subject { node, element, label, kind, point: None, searched: false, among: None })
    }

    /// The element that a subject stands for, such as a label's field.
    pub async fn narrow(&self, subject: Subject, id: u32) -> Attempt<Subject> {
        if id == subject.node.id {
            return Ok(subject);
        }
        let inner = self.subject(subject.node.doc.node(id)).await.map_err(|fault| subject.blame(fault))?;
        Ok(Subject { searched: subject.searched, among: subject.among, ..inner })
    }

    /// Asks about a subject, before any input.
    pub async fn ask_about<O: Operation>(&self, subject: &Subject, args: O) -> Attempt<O::Reply> {
        self.frames.ask_verified(&subject.node, args).await.map_err(|fault| subject.blame(fault))
    }

    /// The element with the focus, in whichever frame.
    pub async fn focused(&self) -> Attempt<Option<Subject>> {
        let mut reply = self.frames.ask_frame(&FrameId::Main, op::Focused {}).await?;
        while let Some(Found { node, frame, .. }) = reply.value {
            if !frame {
                return self.subject(reply.doc.node(node)).await.map(Some);
            }
            reply = self.frames.ask_inside(&reply.doc.node(node), op::Focused {}).await?;
        }
        Ok(None)
    }

    async fn node_at(&self, given: Point, operable: bool) -> Attempt<Node> {
        let words = format!("the element at {},{}", given.x, given.y);
        let mut point = given;
        let mut asked = self.frames.ask_frame(&FrameId::Main, op::PointAt { point, operable }).await;
        loop {
            let Reply { doc, value, .. } = asked.map_err(|fault| fault.about(&words))?;
            let Some(Found { node, frame, .. }) = value else {
                let why = format!("{},{} is outside the viewport; scroll first, or use a ref", given.x, given.y);
                return Err(ErrorCode::BadTarget.because(why).into());
            };
            if !frame {
                return Ok(doc.node(node));
            }
            let placed = self.frames.ask(&doc, op::MeasureFrame { node }).await?;
            point = Point {
                x: (point.x - placed.content.x) / placed.scale,
                y: (point.y - placed.content.y) / placed.scale,
            };
            asked = self.frames.ask_inside(&doc.node(node), op::PointAt { point, operable }).await;
        }
    }

    pub async fn search(&self, query: Query) -> Attempt<Matches> {
        let subject = format!("the selector {}", excerpt(query.selector.as_deref().unwrap_or_default()));
        let frames =
            |located: &Located| located.found.iter().filter(|found| found.frame).map(|found| found.node).collect();
        let tree = self.frames.ask_all(op::Locate { query }, frames).await.map_err(|fault| fault.about(&subject))?;
        let mut ranked = Vec::new();
        gather(&tree, &tree.top, &mut ranked);
        let (nodes, ranks) = ranked.into_iter().unzip();
        let total = tree.replies().map(|reply| reply.value.total as usize).sum();
        Ok(Matches { nodes, ranks, total, has_gaps: tree.has_gaps() })
    }

    async fn only_match(&self, locator: &Locator, index: Option<u32>) -> Attempt<Node> {
        let Locator { selector, contains, role, within, exact, is_field } = locator.clone();
        let prefers = Some(if is_field { Preference::Field } else { Preference::Control });
        self.only_match_of(Query { selector, contains, role, within, exact, prefers, ..Query::default() }, index).await
    }

    pub async fn only_match_of(&self, query: Query, index: Option<u32>) -> Attempt<Node> {
        let (wanted, is_in_row) = (query.words(), query.within.is_some());
        let Matches { nodes, ranks, total, .. } = self.search(query).await?;
        if total == 0 {
            return Err(no_match(&wanted, is_in_row));
        }
        if total > 1 && index.is_none() {
            let mut order: Vec<usize> = (0..nodes.len()).collect();
            order.sort_by_key(|index| ranks[*index]);
            if let [best, second, ..] = order[..]
                && ranks[best] < ranks[second]
                && total == nodes.len()
            {
                return Ok(nodes[best].clone());
            }
            let listed: Vec<_> = order.iter().take(CANDIDATES).map(|index| nodes[*index].clone()).collect();
            let mut why = format!(
                "{wanted} has {total} matches; give the ref of one, its index, or within with words of its row:"
            );
            for (index, (doc, described)) in order.iter().zip(&self.describe(&listed).await?) {
                why += &format!("\n{index}: {}", self.refs.mention(doc, described));
            }
            return Err(ErrorCode::Ambiguous.because(why).into());
        }
        nodes.get(index.unwrap_or(0) as usize).cloned().ok_or_else(|| {
            let why = format!(
                "{wanted} has {}; give an index from 0 to {}",
                count(total, "match"),
                nodes.len().saturating_sub(1)
            );
            ErrorCode::BadIndex.because(why).into()
        })
    }

    async fn first_visible(&self, selector: &str) -> Attempt<(Node, Option<u32>)> {
        let matches =
            self.search(Query { selector: Some(selector.into()), visible_only: true, ..Query::default() }).await?;
        let among = (matches.total > 1).then_some(matches.total as u32);
        match matches.nodes.into_iter().next() {
            Some(node) => Ok((node, among)),
            // A hidden match gets the readiness check's refusal, which says more.
            None => Ok((self.only_match(&Locator::css(selector), Some(0)).await?, None)),
        }
    }

    /// With the text around each.
    pub async fn describe(&self, nodes: &[Node]) -> Attempt<Vec<(Doc, Described)>> {
        let mut all = Vec::new();
        for run in nodes.chunk_by(|one, other| one.doc == other.doc) {
            let Some(Node { doc, .. }) = run.first() else { continue };
            let described = self.frames.ask(
                doc,
                op::Describe {
                    nodes: run.iter().map(|node| node.id).collect(),
                    with_context: true,
                    with_locator: false,
                },
            );
            all.extend(described.await?.into_iter().map(|one| (doc.clone(), one)));
        }
        Ok(all)
    }

    /// One try at the readiness check. It gives the point in the subject's frame, and in the main one.
    pub async fn check_actionability(&self, subject: &Subject, needs: Needs) -> Attempt<HitPoint> {
        if let Some(point) = subject.point {
            let frame = self.to_main(&subject.node.doc.frame, Rect { width: 1.0, ..Rect::default() }).await?;
            let local = Point { x: (point.x - frame.x) / frame.width, y: (point.y - frame.y) / frame.width };
            return Ok(HitPoint { local, point });
        }
        self.aim_at(subject, needs, None).await
    }

    pub async fn aim_at(&self, subject: &Subject, needs: Needs, aim: Option<Aim>) -> Attempt<HitPoint> {
        let local = self.ask_about(subject, op::CheckActionability { node: subject.node.id, needs, aim }).await?;
        self.hit_point_through_frames(subject, local).await
    }

    /// Carries a point that the subject's own frame has checked through those around it.
    pub async fn hit_point_through_frames(&self, subject: &Subject, local: Point) -> Attempt<HitPoint> {
        let mut point = local;
        for owner in self.frames.owners_of(&subject.node.doc.frame)? {
            point = self
                .frames
                .ask(&owner.doc, op::Project { node: owner.id, point })
                .await
                .map_err(|fault| subject.blame(fault))?;
        }
        Ok(HitPoint { local, point })
    }

    /// One try at finding a target and checking it.
    pub async fn ready(&self, target: &Target, needs: Needs) -> Attempt<(Subject, HitPoint)> {
        let operable = needs != Needs::Presence;
        if matches!(target, Target::Point(_)) {
            let subject = self.resolve(target, operable).await?;
            return self.check_actionability(&subject, needs).await.map(|hit_point| (subject, hit_point));
        }
        let aim = words_of(target).map(|words| Aim::Words { words });
        let (subject, local) =
            self.resolve_and(target, operable, |node| op::CheckActionability { node, needs, aim }).await?;
        let hit_point = self.hit_point_through_frames(&subject, local).await?;
        Ok((subject, hit_point))
    }

    /// A box of a frame's viewport in the main frame's.
    pub async fn to_main(&self, frame: &FrameId, mut bounds: Rect) -> Attempt<Rect> {
        for owner in self.frames.owners_of(frame)? {
            bounds = self.frames.ask(&owner.doc, op::MeasureFrame { node: owner.id }).await?.carry_out(bounds);
        }
        Ok(bounds)
    }
}

#[derive(Clone, Copy, Default)]
pub struct HitPoint {
    pub local: Point,
    pub point: Point,
}

impl Query {
    fn words(&self) -> String {
        if let Some(field) = &self.field {
            return format!("the field {}", excerpt(&field.label));
        }
        let text = if self.exact { "the whole name" } else { "the visible text" };
        let parts = [("the selector", &self.selector), ("the role", &self.role), (text, &self.contains)];
        let given = parts.into_iter().filter_map(|(kind, part)| Some(format!("{kind} {}", excerpt(part.as_ref()?))));
        let place = self.within.as_ref().map(|words| format!(" within {}", excerpt(words))).unwrap_or_default();
        given.collect::<Vec<_>>().join(" with ") + &place
    }
}

impl FrameBox {
    pub fn carry_out(&self, inner: Rect) -> Rect {
        let Self { content, scale } = self;
        Rect {
            x: content.x + inner.x * scale,
            y: content.y + inner.y * scale,
            width: inner.width * scale,
            height: inner.height * scale,
        }
    }
}

pub fn words_of(target: &Target) -> Option<String> {
    if let Target::Match { locator, .. } = target { locator.contains.clone() } else { None }
}

fn describing(node: &Node) -> op::Describe {
    op::Describe { nodes: vec![node.id], with_context: false, with_locator: true }
}

/// For a fault from before the target had words of its own.
fn blame_target(target: &Target, fault: Fault) -> Fault {
    match target {
        Target::Ref(handle) if matches!(fault, Fault::Gone) => ErrorCode::StaleRef
            .because(format!("{handle} was in a page or frame that is gone; take a new snapshot"))
            .into(),
        Target::Ref(handle) => fault.about(&handle.to_string()),
        _ if fault.is_stale() => Fault::Gone,
        _ => fault,
    }
}

fn no_match(wanted: &str, is_in_row: bool) -> Fault {
    let hover = if is_in_row { "hover over the row if that shows it, or " } else { "" };
    Fault::Passing(
        ErrorCode::NoMatch.because(format!("nothing matches {wanted}; {hover}take a snapshot to see what is there")),
    )
}

fn gather(tree: &Tree<Located>, reply: &Reply<Located>, nodes: &mut Vec<(Node, u32)>) {
    for found in &reply.value.found {
        let node = reply.doc.node(found.node);
        if !found.frame {
            nodes.push((node, found.rank.unwrap_or(0)));
        } else if let Ok(inner) = tree.inside(&node) {
            gather(tree, inner, nodes);
        }
    }
}
