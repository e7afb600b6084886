@import dev.krait.judge.core.view.Assets
@param String title
@param gg.jte.Content body
<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="$unsafe{Assets.POLICY}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<style>$unsafe{Assets.STYLE}</style>
</head>
<body>
<header class="top"><div><span class="logo"></span><b>Krait</b><span>${title}</span></div></header>
<main>
${body}
</main>
</body>
</html>
