//! Pixels: painting on a capture, scaling it, and encoding it within what models accept.

use std::io::Cursor;

use fast_image_resize::{
    FilterType, ResizeAlg, ResizeOptions, Resizer,
    images::{TypedImage, TypedImageRef},
    pixels::U8x3,
};
use png::DeflateCompression;
use sb_engine::Picture;
use sb_protocol::{ErrorCode, Rect, Ref, Result, Size, ToolError};

const LONGEST_SIDE: usize = 2000;
const THUMBNAIL_SIDE: f64 = 800.0;
const MOST_BYTES: usize = 3_000_000;
/// The official MCP SDK drops its connection at a message of 10 MiB, and base64 adds a third.
const MOST_BYTES_IN_ALL: usize = 7_000_000;
const QUICK: DeflateCompression = DeflateCompression::Level(1);
/// Tried before any detail is given up.
const THOROUGH: DeflateCompression = DeflateCompression::Level(2);
const MASK: Colour = [64, 64, 64];
const LABEL: Colour = [214, 24, 96];

/// The digits and `E`, three dots wide and five high, a row an octal digit.
const GLYPHS: [u16; 11] =
    [0o75557, 0o26227, 0o71747, 0o71717, 0o55711, 0o74717, 0o74757, 0o71122, 0o75757, 0o75717, 0o74647];

type Colour = [u8; 3];

/// What to paint, in CSS pixels of the viewport.
#[derive(Default)]
pub struct Marks {
    pub masks: Vec<Rect>,
    pub labels: Vec<(Ref, Rect)>,
}

pub struct Shot {
    /// PNG files, from top to bottom.
    pub tiles: Vec<Vec<u8>>,
    pub size: Size,
    /// One PNG file at the capture's own size.
    pub whole: Option<Vec<u8>>,
}

pub fn unreadable() -> ToolError {
    ErrorCode::EngineUnavailable.because("the engine's capture is not a picture; try again")
}

/// `shown` is what the picture is of. Unless it may be `tiled`, it is scaled down until one image holds it.
pub fn encode_shot(picture: Picture, shown: Rect, marks: &Marks, tiled: bool, keeps_whole: bool) -> Result<Shot> {
    if let Picture::Png(png) = &picture {
        let (width, height) = png::Decoder::new(Cursor::new(png)).read_header_info().map_err(|_| unreadable())?.size();
        if marks.masks.is_empty()
            && marks.labels.is_empty()
            && width.max(height) as usize <= LONGEST_SIDE
            && png.len() <= MOST_BYTES
        {
            return Ok(Shot {
                whole: keeps_whole.then(|| png.clone()),
                tiles: vec![png.clone()],
                size: Size { width, height },
            });
        }
    }
    let mut bitmap = Bitmap::of(picture).ok_or_else(unreadable)?;
    bitmap.paint(shown, marks);
    let whole = keeps_whole.then(|| encode(bitmap.width, &bitmap.pixels, QUICK)).transpose()?;
    let longest = if tiled { bitmap.width } else { bitmap.width.max(bitmap.height) };
    let mut scale = (LONGEST_SIDE as f64 / longest as f64).min(1.0);
    let mut compressions: &[_] = &[QUICK, THOROUGH];
    loop {
        let scaled = (scale < 1.0).then(|| bitmap.scaled(scale).ok_or_else(unreadable)).transpose()?;
        let Bitmap { width, height, pixels } = scaled.as_ref().unwrap_or(&bitmap);
        let mut excess = 1.0;
        for &compression in compressions {
            let tiles = pixels.chunks(width * 3 * LONGEST_SIDE).map(|rows| encode(*width, rows, compression));
            let tiles: Vec<_> = tiles.collect::<Result<_>>()?;
            excess = excess_of(&tiles);
            if excess <= 1.0 {
                return Ok(Shot { tiles, size: Size { width: *width as u32, height: *height as u32 }, whole });
            }
        }
        // By whole pixels across, since callers get the scale from the width and apply it far down.
        scale = (*width as f64 * 0.9 / excess.sqrt()).floor().max(1.0) / bitmap.width as f64;
        compressions = &[THOROUGH];
    }
}

pub fn encode_thumbnail(picture: Picture, shown: Rect, marks: &Marks) -> Option<Vec<u8>> {
    let mut bitmap = Bitmap::of(picture)?;
    bitmap.paint(shown, marks);
    let Bitmap { width, height, pixels } =
        bitmap.scaled((THUMBNAIL_SIDE / bitmap.width.max(bitmap.height) as f64).min(1.0))?;
    let mut jpeg = Vec::new();
    let encoder = jpeg_encoder::Encoder::new(&mut jpeg, 70);
    encoder.encode(&pixels, width as u16, height as u16, jpeg_encoder::ColorType::Rgb).ok()?;
    Some(jpeg)
}

/// How many times as large as they may be the images are.
fn excess_of(tiles: &[Vec<u8>]) -> f64 {
    let sizes = || tiles.iter().map(|png| png.len() as f64);
    (sizes().fold(0.0, f64::max) / MOST_BYTES as f64).max(sizes().sum::<f64>() / MOST_BYTES_IN_ALL as f64)
}

fn encode(width: usize, pixels: &[u8], compression: DeflateCompression) -> Result<Vec<u8>> {
    let mut png = Vec::new();
    let mut encoder = png::Encoder::new(&mut png, width as u32, (pixels.len() / (width * 3)) as u32);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_filter(png::Filter::Up);
    encoder.set_deflate_compression(compression);
    let written = encoder.write_header().and_then(|mut writer| writer.write_image_data(pixels).and(writer.finish()));
    written.map(|()| png).map_err(|_| unreadable())
}

/// Three bytes a pixel, and at least one pixel.
struct Bitmap {
    width: usize,
    height: usize,
    pixels: Vec<u8>,
}

impl Bitmap {
    fn of(picture: Picture) -> Option<Self> {
        let (Size { width, height }, pixels) = match picture {
            Picture::Rgb { size, pixels } => (size, pixels),
            Picture::Png(png) => decode(&png)?,
        };
        let (width, height) = (width as usize, height as usize);
        (!pixels.is_empty() && pixels.len() == width * height * 3).then_some(Self { width, height, pixels })
    }

    fn paint(&mut self, shown: Rect, marks: &Marks) {
        let ratio = self.width as f64 / shown.width;
        let in_pixels = |bounds: &Rect| Rect {
            x: (bounds.x - shown.x) * ratio,
            y: (bounds.y - shown.y) * ratio,
            width: bounds.width * ratio,
            height: bounds.height * ratio,
        };
        marks.masks.iter().for_each(|bounds| self.fill(in_pixels(bounds), MASK));
        marks.labels.iter().for_each(|(_, bounds)| self.outline(in_pixels(bounds), ratio.max(1.0)));
        marks
            .labels
            .iter()
            .for_each(|(handle, bounds)| self.label(*handle, in_pixels(bounds), (2.0 * ratio).round().max(2.0)));
    }

    fn fill(&mut self, Rect { x, y, width, height }: Rect, colour: Colour) {
        // A negative number becomes 0.
        let (left, right) = (x.floor() as usize, ((x + width).ceil() as usize).min(self.width));
        let (top, bottom) = (y.floor() as usize, (y + height).ceil() as usize);
        for row in self.pixels.chunks_exact_mut(self.width * 3).take(bottom).skip(top) {
            row.chunks_exact_mut(3).take(right).skip(left).for_each(|pixel| pixel.copy_from_slice(&colour));
        }
    }

    fn outline(&mut self, bounds: Rect, line: f64) {
        self.fill(Rect { height: line, ..bounds }, LABEL);
        self.fill(Rect { width: line, ..bounds }, LABEL);
        self.fill(Rect { y: bounds.y + bounds.height - line, height: line, ..bounds }, LABEL);
        self.fill(Rect { x: bounds.x + bounds.width - line, width: line, ..bounds }, LABEL);
    }

    /// Above the box's left corner, where it hides the least.
    fn label(&mut self, handle: Ref, bounds: Rect, dot: f64) {
        let text = handle.to_string();
        let (width, height) = ((4 * text.len() + 1) as f64 * dot, 7.0 * dot);
        let (x, y) = (bounds.x.min(self.width as f64 - width).max(0.0).round(), (bounds.y - height).max(0.0).round());
        self.fill(Rect { x, y, width, height }, LABEL);
        for (place, character) in text.chars().enumerate() {
            let glyph = GLYPHS[character.to_digit(10).unwrap_or(10) as usize];
            for bit in (0..15).filter(|bit| glyph >> (14 - bit) & 1 == 1) {
                let (column, row) = ((4 * place + 1 + bit % 3) as f64, (1 + bit / 3) as f64);
                self.fill(Rect { x: x + column * dot, y: y + row * dot, width: dot, height: dot }, [255; 3]);
            }
        }
    }

    fn scaled(&self, scale: f64) -> Option<Self> {
        let shrink = |length: usize| ((length as f64 * scale).round() as usize).max(1);
        let (width, height) = (shrink(self.width), shrink(self.height));
        let source = TypedImageRef::<U8x3>::from_buffer(self.width as u32, self.height as u32, &self.pixels).ok()?;
        let mut pixels = vec![0; width * height * 3];
        let mut target = TypedImage::<U8x3>::from_buffer(width as u32, height as u32, &mut pixels).ok()?;
        // A box filter keeps flat areas flat, which PNG compresses well.
        let options = ResizeOptions::new().resize_alg(ResizeAlg::Convolution(FilterType::Box));
        Resizer::new().resize_typed(&source, &mut target, &options).ok()?;
        Some(Self { width, height, pixels })
    }
}

fn decode(png: &[u8]) -> Option<(Size, Vec<u8>)> {
    let mut decoder = png::Decoder::new(Cursor::new(png));
    decoder.set_transformations(png::Transformations::normalize_to_color8());
    let mut reader = decoder.read_info().ok()?;
    let mut pixels = vec![0; reader.output_buffer_size()?];
    let frame = reader.next_frame(&mut pixels).ok()?;
    if frame.color_type == png::ColorType::Rgba {
        pixels = pixels.chunks_exact(4).flat_map(|pixel| &pixel[..3]).copied().collect();
    }
    Some((Size { width: frame.width, height: frame.height }, pixels))
}
