import { QueryClientProvider } from '@tanstack/react-query';
import { createRoot } from 'react-dom/client';
import { Route, Switch } from 'wouter';
import { queries } from './api.js';
import { CartPage } from './checkout/cart-page.js';
import { CheckoutPage } from './checkout/checkout-page.js';
import { OrderPage } from './checkout/order-page.js';
import { OrdersPage } from './checkout/orders-page.js';
import { Header } from './header.js';
import { ListingPage } from './listing/listing-page.js';
import { FavouritesPage } from './pages/favourites-page.js';
import { ProductPage } from './pages/product-page.js';
import { SuppliersPage } from './pages/suppliers-page.js';
import { NotFound } from './states.js';
import './styles/base.css';
import './styles/header.css';
import './styles/listing.css';
import './styles/product.css';
import './styles/checkout.css';

createRoot(document.getElementById('root') as HTMLElement).render(
  <QueryClientProvider client={queries}>
    <Header />
    <main id="content">
      <Switch>
        <Route path={/^\/(shop(\/.*)?)?$/} component={ListingPage} />
        <Route path="/products/:slug">{({ slug }) => <ProductPage key={slug} slug={slug} />}</Route>
        <Route path="/favourites" component={FavouritesPage} />
        <Route path="/suppliers" component={SuppliersPage} />
        <Route path="/cart" component={CartPage} />
        <Route path="/checkout" component={CheckoutPage} />
        <Route path="/orders" component={OrdersPage} />
        <Route path="/orders/:id">{({ id }) => <OrderPage id={id} />}</Route>
        <Route component={NotFound} />
      </Switch>
    </main>
    <footer>An example storefront, built on Storegraph’s public GraphQL API.</footer>
  </QueryClientProvider>,
);
