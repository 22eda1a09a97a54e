import { render } from "preact";
import "./styles/index.css";

render(<main>Sidebar Browser</main>, document.body);
