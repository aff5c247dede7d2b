import "./ui/tokens.css";
import "./ui/base.css";
import { render } from "preact";
import { App } from "./app/App";
import { followDaily, record } from "./features/daily/record";
import { brand } from "./lib/brand";
import { followLinks } from "./lib/router";
import { followSession, needSession } from "./lib/session";
import { outliveTranslation } from "./lib/translator";
import { reloadWhenOutdated } from "./lib/upgrade";

if (brand.accent) document.documentElement.style.setProperty("--accent", brand.accent);
outliveTranslation(document.body);
reloadWhenOutdated();
followLinks();
followSession();
followDaily();
// A visitor's daily five cost the Worker no request.
if (record.value.owner || !location.pathname.startsWith("/daily")) needSession();
render(<App />, document.getElementById("app") ?? document.body);
