//! The whole browser on the fake engine, with paused time: its rules, with no real page and no display.

mod access;
mod approval;
mod control;
mod limits;
mod navigation;
mod promises;
mod restarts;
mod rig;
