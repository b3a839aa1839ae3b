import "@fontsource-variable/outfit";
import "./theme.css";
import { createApp } from "vue";
import App from "./App.vue";
import { report } from "./common/notices";
import { recoverFromMissingCode } from "./recovery";
import { router } from "./router";

const app = createApp(App);
app.config.errorHandler = report;
recoverFromMissingCode(router);
app.use(router).mount("#app");
