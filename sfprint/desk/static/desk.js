// Every page is made on the server. These modules only spare the GM from leaving it.
import "./charts.js";
import "./dice.js";
import "./dropping.js";
import { announceFresh } from "./common.js";
import { scrollToCurrent, watch } from "./pages.js";

announceFresh(document);
scrollToCurrent();
watch();
