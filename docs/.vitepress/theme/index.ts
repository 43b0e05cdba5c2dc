import type { Theme } from "vitepress";
import DefaultTheme from "vitepress/theme";
import { Layout } from "./layout.tsx";
import "./style.css";
import "./tables.css";
import "./exhibits.css";
import "./sequence.css";
import "./home.css";
import "./context-chart.css";
import "./course-path.css";
import "./source/code.css";
import "./source/panel.css";
import "./source/diff-page.css";

export default { extends: DefaultTheme, Layout } satisfies Theme;
