// In WebKit's PDF viewer, tells how its search stands. WebKit keeps PDF.js from showing that in its own find bar.

import { onAsk, type PdfMatches, signal } from "./signals.ts";

declare const PDFViewerApplication: {
  pagesCount: number;
  findController: { pageMatches: (number[] | undefined)[]; selected: { pageIdx: number; matchIdx: number } };
};

function pdfMatches(): PdfMatches {
  const { pageMatches, selected } = PDFViewerApplication.findController;
  const sum = (pages: typeof pageMatches): number =>
    pages.reduce((total: number, page) => total + (page?.length ?? 0), 0);
  return {
    count: sum(pageMatches),
    current: selected.matchIdx < 0 ? null : sum(pageMatches.slice(0, selected.pageIdx)) + selected.matchIdx,
    isComplete: pageMatches.filter(Boolean).length === PDFViewerApplication.pagesCount,
  };
}

export function reportPdfMatches(): void {
  if (location.protocol === "webkit-pdfjs-viewer:")
    onAsk("sidebar-ask-pdf-matches", () => signal("sidebar-pdf-matches", JSON.stringify(pdfMatches())));
}
