import "@fontsource-variable/outfit";
import "../ui/theme.css";
import { createApp } from "vue";
import { report } from "../ui/notices";
import App from "./App.vue";
import { recoverFromMissingCode } from "./recovery";
import { router } from "./router";

const app = createApp(App);
app.config.errorHandler = report;
recoverFromMissingCode(router);
app.use(router).mount("#app");
