import "@fontsource-variable/outfit";
import "../ui/theme.css";
import { createApp } from "vue";
import { showError } from "../ui/notices";
import App from "./App.vue";
import { recoverFromMissingCode } from "./missingCode";
import { router } from "./router";

const app = createApp(App);
app.config.errorHandler = showError;
recoverFromMissingCode(router);
app.use(router).mount("#app");
